apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: kube-state-metrics}
spec:
  description: Metrics on the state of objects
  asOf: "2026-08-22"
  chart: {repoURL: "https://prometheus-community.github.io/helm-charts", name: kube-state-metrics, otherRepoURLs: ["oci://ghcr.io/prometheus-community/charts"], source: [address, readme]}
  version: 8.4.0
  namespace: monitoring
  releases:
    - {from: 5.26.0, latest: 5.26.0, app: 2.13.0, source: chart}
    - {from: 5.27.0, latest: 5.29.0, app: 2.14.0, source: chart}
    - {from: 5.30.0, latest: 5.37.0, app: 2.15.0, source: chart}
    - {from: 6.0.0, latest: 6.0.0, app: 2.15.0, source: chart}
    - {from: 6.1.0, latest: 6.1.5, app: 2.16.0, source: chart}
    - {from: 6.2.0, latest: 6.4.2, app: 2.17.0, source: chart}
    - {from: 7.0.0, latest: 7.0.1, app: 2.17.0, source: chart}
    - {from: 7.1.0, latest: 7.3.0, app: 2.18.0, source: chart}
    - {from: 7.4.0, latest: 7.8.1, app: 2.19.0, appLatest: 2.19.1, source: chart}
    - {from: 8.0.0, latest: 8.3.1, app: 2.19.1, source: chart}
    - {from: 8.4.0, latest: 8.4.0, app: 2.20.0, source: chart}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.prometheus.monitor.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/prometheus-community/helm-charts/blob/kube-state-metrics-8.4.0/charts/kube-state-metrics/README.md
    chart: https://github.com/prometheus-community/helm-charts/blob/kube-state-metrics-8.4.0/charts/kube-state-metrics/Chart.yaml
    templates: https://github.com/prometheus-community/helm-charts/tree/kube-state-metrics-8.4.0/charts/kube-state-metrics
    address: https://github.com/prometheus-community/helm-charts/blob/kube-state-metrics-8.4.0/README.md
