apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: promtail}
spec:
  description: Sends logs to Loki
  asOf: "2026-08-20"
  chart: {repoURL: "https://grafana.github.io/helm-charts", name: promtail, source: address}
  version: 6.17.1
  releases:
    - {from: 6.15.0, latest: 6.15.1, app: 2.8.3, appLatest: 2.8.4, source: index}
    - {from: 6.15.2, latest: 6.15.5, app: 2.9.1, appLatest: 2.9.3, source: index}
    - {from: 6.16.0, latest: 6.16.6, app: 3.0.0, source: index}
    - {from: 6.17.0, latest: 6.17.1, app: 3.5.1, source: index}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PrometheusRule], when: {values.serviceMonitor.enabled: true, values.serviceMonitor.prometheusRule.enabled: true}, source: templates}
  retired: {date: "2026-03-02", reason: it gets no more support or updates, fix: "move to alloy, which can convert its configuration", source: "https://github.com/grafana/loki/blob/65e30f8488e8a5ea2013c6881675f8103a8f6bc7/docs/sources/send-data/promtail/_index.md"}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    index: https://github.com/grafana/helm-charts/blob/970fce783fe06c7be65d1aebd3979097013a5676/index.yaml
    templates: https://github.com/grafana/helm-charts/tree/promtail-6.17.1/charts/promtail
    address: https://github.com/grafana/helm-charts/blob/promtail-6.17.1/README.md
