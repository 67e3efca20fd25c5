apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: grafana}
spec:
  description: Dashboards for metrics, logs and traces
  asOf: "2026-08-20"
  chart: {repoURL: "https://grafana-community.github.io/helm-charts", name: grafana, otherRepoURLs: ["oci://ghcr.io/grafana-community/helm-charts"], source: readme}
  version: 12.11.1
  releases:
    - {from: 8.5.0, latest: 8.5.0, app: 11.1.5, kubeVersion: "^1.8.0-0", eol: "2025-04-23", source: [index, eol]}
    - {from: 8.5.1, latest: 8.5.8, app: 11.2.0, appLatest: "11.2.2-security-01", kubeVersion: "^1.8.0-0", eol: "2025-05-27", source: [index, eol]}
    - {from: 8.5.9, latest: 8.6.4, app: 11.3.0, appLatest: 11.3.1, kubeVersion: "^1.8.0-0", eol: "2025-07-22", source: [index, eol]}
    - {from: 8.7.0, latest: 8.8.6, app: 11.4.0, appLatest: 11.4.1, kubeVersion: "^1.8.0-0", eol: "2025-09-05", source: [index, eol]}
    - {from: 8.9.0, latest: 8.10.4, app: 11.5.1, appLatest: 11.5.2, kubeVersion: "^1.8.0-0", eol: "2025-10-28", source: [index, eol]}
    - {from: 8.11.0, latest: 8.15.0, app: 11.6.0, appLatest: 11.6.1, kubeVersion: "^1.8.0-0", eol: "2026-06-25", source: [index, eol]}
    - {from: 9.0.0, latest: 9.2.10, app: 12.0.0, appLatest: 12.0.2, kubeVersion: "^1.8.0-0", eol: "2026-02-05", source: [index, eol]}
    - {from: 9.3.0, latest: 9.4.5, app: 12.1.0, appLatest: 12.1.1, kubeVersion: "^1.8.0-0", eol: "2026-04-22", source: [index, eol]}
    - {from: 10.0.0, latest: 10.0.0, app: 12.1.1, kubeVersion: "^1.8.0-0", eol: "2026-04-22", source: [index, eol]}
    - {from: 10.1.0, latest: 10.1.4, app: 12.2.0, appLatest: 12.2.1, kubeVersion: "^1.8.0-0", eol: "2026-06-23", source: [index, eol]}
    - {from: 10.1.5, latest: 10.7.0, app: 12.3.0, appLatest: 12.3.1, kubeVersion: "^1.8.0-0", eol: "2026-08-19", source: [index, eol]}
    - {from: 11.0.0, latest: 11.1.8, app: 12.3.1, appLatest: 12.3.3, kubeVersion: "^1.25.0-0", eol: "2026-08-19", source: [index, eol]}
    - {from: 11.2.0, latest: 11.6.1, app: 12.4.0, appLatest: 12.4.3, kubeVersion: "^1.25.0-0", eol: "2027-05-24", source: [index, eol]}
    - {from: 12.0.0, latest: 12.4.9, app: 13.0.0, appLatest: 13.0.2, kubeVersion: "^1.25.0-0", eol: "2027-01-09", source: [index, eol]}
    - {from: 12.5.0, latest: 12.10.4, app: 13.1.0, appLatest: 13.1.3, kubeVersion: "^1.25.0-0", eol: "2027-03-20", source: [index, eol]}
    - {from: 12.11.0, latest: 12.11.1, app: 13.2.0, kubeVersion: "^1.25.0-0", eol: "2027-05-18", source: [index, eol]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=8.6.0", values.route.main.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.imageRenderer.enabled: true, values.imageRenderer.serviceMonitor.enabled: true}, source: templates}
  retiredAddresses:
    - repository: "https://grafana.github.io/helm-charts"
      charts: [grafana]
      use: "https://grafana-community.github.io/helm-charts"
      reason: "the chart has moved, and gets no more releases here"
      source: "https://github.com/grafana/helm-charts/blob/grafana-10.5.15/charts/grafana/README.md"
  upgrade:
    - {at: 10.0.0, change: "alerting files now pass through Helm, so escape the braces in them", when: {values.alerting: true}, source: readme}
    - {at: 12.0.0, change: "Grafana 13 needs a token for the image renderer, which the chart makes up unless you give one", when: {values.imageRenderer.enabled: true}, source: readme}
  advisories:
    - {id: CVE-2025-6023, severity: high, summary: an open redirect leads to cross-site scripting, appVersions: ">=11.5.0 <11.5.6 || >=11.6.0 <11.6.3 || >=12.0.0 <12.0.2", source: cve-2025-6023}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/grafana-community/helm-charts/blob/3386a1156177c6bcd7fdb1ad4c6b1dda094296e0/charts/grafana/README.md
    index: https://github.com/grafana-community/helm-charts/blob/9ab78dc8a0376c610b740276b2bd0bf1d4a8c3e3/index.yaml
    templates: https://github.com/grafana-community/helm-charts/tree/grafana-12.11.1/charts/grafana
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/grafana.md
    cve-2025-6023: https://github.com/CVEProject/cvelistV5/blob/2db82799be043529ce5c0dfe527cc0e2952d4e37/cves/2025/6xxx/CVE-2025-6023.json
