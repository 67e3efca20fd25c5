apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: goldilocks}
spec:
  description: Recommends requests and limits
  asOf: "2026-08-21"
  chart: {repoURL: "https://charts.fairwinds.com/stable", name: goldilocks, source: address}
  version: 11.0.0
  chartDefaults:
    dashboard: {enabled: true}
  releases:
    - {from: 8.0.1, latest: 8.0.2, app: v4.10.0, kubeVersion: ">= 1.22.0-0", source: chart}
    - {from: 9.0.0, latest: 9.0.2, app: v4.13.0, kubeVersion: ">= 1.22.0-0", source: chart}
    - {from: 9.1.0, latest: 9.2.0, app: v4.14.1, kubeVersion: ">= 1.22.0-0", source: chart}
    - {from: 10.0.0, latest: 10.6.0, app: v4.14.1, kubeVersion: ">= 1.22.0-0", source: chart}
    - {from: 11.0.0, latest: 11.0.0, app: v4.16.1, kubeVersion: ">= 1.22.0-0", source: chart}
  requires:
    - {component: vpa, api: autoscaling.k8s.io/v1, kinds: [VerticalPodAutoscaler], when: {values.vpa.enabled: false}, severity: warning, source: readme}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=10.2.0", values.dashboard.enabled: true, values.dashboard.httpRoute.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/FairwindsOps/charts/blob/21a94b6700f74fe1999b97be390f978eb4087fc8/stable/goldilocks/README.md
    chart: https://github.com/FairwindsOps/charts/blob/00e3c8fa57179541c6bd3c13a7e99aba2072642c/stable/goldilocks/Chart.yaml
    templates: https://github.com/FairwindsOps/charts/tree/00e3c8fa57179541c6bd3c13a7e99aba2072642c/stable/goldilocks
    address: https://github.com/FairwindsOps/charts/blob/00e3c8fa57179541c6bd3c13a7e99aba2072642c/README.md
