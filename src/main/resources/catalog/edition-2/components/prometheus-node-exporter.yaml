apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: prometheus-node-exporter}
spec:
  description: Metrics on nodes
  asOf: "2026-08-22"
  chart: {repoURL: "https://prometheus-community.github.io/helm-charts", name: prometheus-node-exporter, otherRepoURLs: ["oci://ghcr.io/prometheus-community/charts"], source: [address, readme]}
  version: 4.56.1
  namespace: monitoring
  releases:
    - {from: 4.40.0, latest: 4.43.1, app: 1.8.2, source: chart}
    - {from: 4.44.0, latest: 4.48.0, app: 1.9.0, appLatest: 1.9.1, source: chart}
    - {from: 4.49.0, latest: 4.52.2, app: 1.10.0, appLatest: 1.10.2, source: chart}
    - {from: 4.53.0, latest: 4.55.1, app: 1.11.0, appLatest: 1.11.1, source: chart}
    - {from: 4.56.0, latest: 4.56.1, app: 1.12.0, appLatest: 1.12.1, source: chart}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.prometheus.monitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.prometheus.podMonitor.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/prometheus-community/helm-charts/blob/prometheus-node-exporter-4.56.1/charts/prometheus-node-exporter/README.md
    chart: https://github.com/prometheus-community/helm-charts/blob/prometheus-node-exporter-4.56.1/charts/prometheus-node-exporter/Chart.yaml
    templates: https://github.com/prometheus-community/helm-charts/tree/prometheus-node-exporter-4.56.1/charts/prometheus-node-exporter
    address: https://github.com/prometheus-community/helm-charts/blob/prometheus-node-exporter-4.56.1/README.md
