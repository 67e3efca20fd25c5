apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: harbor}
spec:
  description: A registry of images and charts
  asOf: "2026-07-17"
  chart: {repoURL: "https://helm.goharbor.io", name: harbor, source: readme}
  version: 1.19.1
  protect: true
  releases:
    - {from: 1.15.0, latest: 1.15.2, app: 2.11.0, appLatest: 2.11.2, eol: "2025-09-17", source: [chart, eol]}
    - {from: 1.16.0, latest: 1.16.4, app: 2.12.0, appLatest: 2.12.4, eol: "2026-03-20", source: [chart, eol]}
    - {from: 1.17.0, latest: 1.17.4, app: 2.13.0, appLatest: 2.13.4, source: chart}
    - {from: 1.18.0, latest: 1.18.4, app: 2.14.0, appLatest: 2.14.4, source: chart}
    - {from: 1.19.0, latest: 1.19.1, app: 2.15.0, appLatest: 2.15.1, source: chart}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.metrics.enabled: true, values.metrics.serviceMonitor.enabled: true}, source: templates}
  upgrade:
    - {downgrade: forbidden, reason: the database schema cannot be taken back, source: upgrade}
    - {always: "back up the database; its schema is migrated, with downtime", source: upgrade}
  advisories:
    - {id: CVE-2025-30086, summary: an administrator can read password hashes, appVersions: ">=2.12.0 <2.12.4 || >=2.13.0 <2.13.1", source: cve-2025-30086}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - whether every release in git was published as a chart
    - other advisories
  sources:
    readme: https://github.com/goharbor/harbor-helm/blob/v1.19.1/README.md
    chart: https://github.com/goharbor/harbor-helm/blob/v1.19.1/Chart.yaml
    templates: https://github.com/goharbor/harbor-helm/tree/v1.19.1
    upgrade: https://github.com/goharbor/harbor-helm/blob/70564d52f0ade16a481c6cd29efc8db863b487ce/docs/Upgrade.md
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/harbor.md
    cve-2025-30086: https://github.com/CVEProject/cvelistV5/blob/00b8ddde65d927be2d8ef7e4c60573308427f3b3/cves/2025/30xxx/CVE-2025-30086.json
