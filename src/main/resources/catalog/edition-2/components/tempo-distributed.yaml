apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: tempo-distributed}
spec:
  description: Stores and queries traces, as microservices
  asOf: "2026-08-20"
  chart: {repoURL: "https://grafana-community.github.io/helm-charts", name: tempo-distributed, otherRepoURLs: ["oci://ghcr.io/grafana-community/helm-charts"], source: readme}
  version: 3.3.0
  protect: true
  sampleValues: {ingest: {kafka: {address: "kafka:9092"}}}
  releases:
    - {from: 1.18.0, latest: 1.28.2, app: 2.6.0, source: index}
    - {from: 1.29.0, latest: 1.41.2, app: 2.7.0, appLatest: 2.7.2, source: index}
    - {from: 1.42.0, latest: 1.48.1, app: 2.8.0, appLatest: 2.8.2, source: index}
    - {from: 1.49.0, latest: 1.62.1, app: 2.9.0, source: index}
    - {from: 1.63.0, latest: 1.64.0, app: 2.10.0, source: index}
    - {from: 2.0.0, latest: 2.26.2, app: 2.10.0, appLatest: 2.10.7, kubeVersion: "^1.25.0-0", source: index}
    - {from: 3.0.0, latest: 3.3.0, app: 3.0.0, appLatest: 3.0.3, kubeVersion: "^1.25.0-0", source: index}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.metaMonitoring.serviceMonitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PrometheusRule], when: {values.prometheusRule.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=2.13.0", values.gateway.enabled: true, values.gateway.route.main.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=2.13.0", values.route.main.enabled: true}, source: templates}
  retiredAddresses:
    - repository: "https://grafana.github.io/helm-charts"
      charts: [tempo-distributed]
      use: "https://grafana-community.github.io/helm-charts"
      reason: "the chart has moved, and gets no more releases here"
      source: "https://github.com/grafana/helm-charts/blob/tempo-distributed-1.61.3/charts/tempo-distributed/README.md"
  upgrade:
    - {at: 1.33.0, change: "global_overrides becomes overrides, and overrides is renamed too", source: readme}
    - {at: 1.41.0, change: the default port moves from 3100 to 3200, source: readme}
    - {at: 2.17.10, change: "immutable fields of memcached's Services and StatefulSets change, so they must be recreated", source: readme}
    - {at: 3.0.0, change: "Kafka replaces the ingesters; follow the migration guide", source: readme}
  advisories:
    - {id: CVE-2026-21728, severity: high, summary: a query with a large limit exhausts memory, appVersions: ">=1.3.0 <2.8.4 || >=2.9.0 <2.9.2 || >=2.10.0 <2.10.2", source: cve-2026-21728}
  notes:
    - {text: "The newest chart does not render with its defaults: it needs ingest.kafka.address.", source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/grafana-community/helm-charts/blob/3386a1156177c6bcd7fdb1ad4c6b1dda094296e0/charts/tempo-distributed/README.md
    index: https://github.com/grafana-community/helm-charts/blob/9ab78dc8a0376c610b740276b2bd0bf1d4a8c3e3/index.yaml
    templates: https://github.com/grafana-community/helm-charts/tree/tempo-distributed-3.3.0/charts/tempo-distributed
    cve-2026-21728: https://github.com/CVEProject/cvelistV5/blob/20b5f3545b1eb239e15e51d3d235e1f02025cd75/cves/2026/21xxx/CVE-2026-21728.json
