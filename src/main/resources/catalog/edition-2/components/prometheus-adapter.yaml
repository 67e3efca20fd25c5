apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: prometheus-adapter}
spec:
  description: Serves Prometheus metrics to autoscalers
  asOf: "2026-08-22"
  chart: {repoURL: "https://prometheus-community.github.io/helm-charts", name: prometheus-adapter, otherRepoURLs: ["oci://ghcr.io/prometheus-community/charts"], source: [address, readme]}
  version: 5.3.0
  namespace: monitoring
  chartDefaults:
    rules: {default: true}
  releases:
    - {from: 4.11.0, latest: 4.14.2, app: v0.12.0, source: chart}
    - {from: 5.0.0, latest: 5.3.0, app: v0.12.0, source: chart}
  provides:
    - {api: custom.metrics.k8s.io/v1beta1, when: {any: [{values.rules.default: true}, {values.rules.custom: true}]}, source: templates}
  requires:
    - {api: cert-manager.io/v1, kinds: [Certificate, Issuer], when: {values.certManager.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/charts/prometheus-adapter/README.md
    chart: https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/charts/prometheus-adapter/Chart.yaml
    templates: https://github.com/prometheus-community/helm-charts/tree/prometheus-adapter-5.3.0/charts/prometheus-adapter
    address: https://github.com/prometheus-community/helm-charts/blob/prometheus-adapter-5.3.0/README.md
