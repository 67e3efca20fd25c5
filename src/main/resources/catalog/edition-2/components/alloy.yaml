apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: alloy}
spec:
  description: Grafana's collector of logs, metrics and traces
  asOf: "2026-08-21"
  chart: {repoURL: "https://grafana.github.io/helm-charts", name: alloy, source: readme}
  version: 1.11.1
  chartDefaults:
    crds: {create: true}
  releases:
    - {from: 0.12.0, latest: 0.12.6, app: v1.7.0, appLatest: v1.7.5, source: index}
    - {from: 1.0.0, latest: 1.0.3, app: v1.8.0, appLatest: v1.8.3, source: index}
    - {from: 1.1.0, latest: 1.1.2, app: v1.9.0, appLatest: v1.9.2, source: index}
    - {from: 1.2.0, latest: 1.2.1, app: v1.10.0, appLatest: v1.10.1, source: index}
    - {from: 1.3.0, latest: 1.4.0, app: v1.11.0, appLatest: v1.11.3, source: index}
    - {from: 1.5.0, latest: 1.5.3, app: v1.12.0, appLatest: v1.12.2, source: index}
    - {from: 1.6.0, latest: 1.6.1, app: v1.13.0, appLatest: v1.13.2, source: index}
    - {from: 1.6.2, latest: 1.6.2, app: v1.14.0, source: index}
    - {from: 1.7.0, latest: 1.7.0, app: v1.15.0, source: index}
    - {from: 1.8.0, latest: 1.9.0, app: v1.16.0, appLatest: v1.16.3, source: index}
    - {from: 1.10.0, latest: 1.10.1, app: v1.17.0, appLatest: v1.17.1, source: index}
    - {from: 1.11.0, latest: 1.11.1, app: v1.18.0, appLatest: v1.18.1, source: index}
  provides:
    - {api: monitoring.grafana.com/v1alpha2, kinds: [PodLogs], when: {values.crds.create: true, skipCrds: false}, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    readme: https://github.com/grafana/alloy/blob/helm-chart/1.11.1/operations/helm/charts/alloy/README.md
    index: https://github.com/grafana/helm-charts/blob/970fce783fe06c7be65d1aebd3979097013a5676/index.yaml
    templates: https://github.com/grafana/alloy/tree/helm-chart/1.11.1/operations/helm/charts/alloy
