apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: tempo}
spec:
  description: Stores and queries traces, in one process
  asOf: "2026-08-20"
  chart: {repoURL: "https://grafana-community.github.io/helm-charts", name: tempo, otherRepoURLs: ["oci://ghcr.io/grafana-community/helm-charts"], source: readme}
  version: 2.2.4
  protect: true
  releases:
    - {from: 1.11.0, latest: 1.12.0, app: 2.5.0, source: index}
    - {from: 1.13.0, latest: 1.17.0, app: 2.6.1, source: index}
    - {from: 1.18.0, latest: 1.22.0, app: 2.7.0, appLatest: 2.7.1, source: index}
    - {from: 1.23.0, latest: 1.23.3, app: 2.8.0, appLatest: 2.8.2, source: index}
    - {from: 1.24.0, latest: 1.25.0, app: 2.9.0, source: index}
    - {from: 1.26.0, latest: 1.26.7, app: 2.10.0, appLatest: 2.10.1, source: index}
    - {from: 2.0.0, latest: 2.2.4, app: 2.10.1, appLatest: 2.10.8, source: index}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
  retiredAddresses:
    - repository: "https://grafana.github.io/helm-charts"
      charts: [tempo]
      use: "https://grafana-community.github.io/helm-charts"
      reason: "the chart has moved, and gets no more releases here"
      source: "https://github.com/grafana/helm-charts/blob/tempo-1.24.4/charts/tempo/README.md"
  upgrade:
    - {at: 1.12.0, change: "the rollout splits the memberlist, which interrupts reads and writes", source: readme}
    - {at: 1.19.0, change: "global_overrides becomes overrides, and overrides becomes per_tenant_overrides", source: readme}
    - {at: 1.21.1, change: the default port moves from 3100 to 3200, source: readme}
  advisories:
    - {id: CVE-2026-21728, severity: high, summary: a query with a large limit exhausts memory, appVersions: ">=1.3.0 <2.8.4 || >=2.9.0 <2.9.2 || >=2.10.0 <2.10.2", source: cve-2026-21728}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/grafana-community/helm-charts/blob/3386a1156177c6bcd7fdb1ad4c6b1dda094296e0/charts/tempo/README.md
    index: https://github.com/grafana-community/helm-charts/blob/9ab78dc8a0376c610b740276b2bd0bf1d4a8c3e3/index.yaml
    templates: https://github.com/grafana-community/helm-charts/tree/tempo-2.2.4/charts/tempo
    cve-2026-21728: https://github.com/CVEProject/cvelistV5/blob/20b5f3545b1eb239e15e51d3d235e1f02025cd75/cves/2026/21xxx/CVE-2026-21728.json
