apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cloudnative-pg}
spec:
  description: Runs PostgreSQL clusters
  asOf: "2026-07-20"
  chart: {repoURL: "https://cloudnative-pg.github.io/charts", name: cloudnative-pg, source: readme}
  published:
    - repoURL: https://github.com/cloudnative-pg/cloudnative-pg
      paths: ["releases/cnpg-{version}.yaml"]
      assets: ["cnpg-{version}.yaml"]
      form: app-manifests
      source: https://github.com/cloudnative-pg/cloudnative-pg/blob/512f7ff2268868545657a141039f22c02e1c6398/releases/cnpg-1.24.0.yaml
  version: 0.29.0
  namespace: cnpg-system
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
  chartDefaults:
    crds: {create: true}
  releases:
    - {from: 0.22.0, latest: 0.22.1, app: 1.24.0, appLatest: 1.24.1, supported: "1.28-1.31", eol: "2025-05-23", source: [chart, support]}
    - {from: 0.23.0, latest: 0.23.2, app: 1.25.0, appLatest: 1.25.1, supported: "1.29-1.32", eol: "2025-08-22", source: [chart, support]}
    - {from: 0.24.0, latest: 0.24.0, app: 1.26.0, supported: "1.30-1.33", eol: "2025-11-12", source: [chart, support]}
    - {from: 0.25.0, latest: 0.25.0, app: 1.26.1, supported: "1.30-1.33", eol: "2025-11-12", source: [chart, support]}
    - {from: 0.26.0, latest: 0.26.1, app: 1.27.0, appLatest: 1.27.1, supported: "1.31-1.33", eol: "2026-03-09", source: [chart, support]}
    - {from: 0.27.0, latest: 0.27.1, app: 1.28.0, appLatest: 1.28.1, supported: "1.32-1.35", eol: "2026-06-30", source: [chart, support]}
    - {from: 0.28.0, latest: 0.28.3, app: 1.29.0, appLatest: 1.29.1, supported: "1.33-1.35", eol: "2026-09-29", source: [chart, support]}
    - {from: 0.28.1, latest: 0.28.3, app: 1.29.1, appLatest: 1.29.1, kubeVersion: ">=1.29.0-0", supported: "1.33-1.35", eol: "2026-09-29", source: [chart, support]}
    - {from: 0.29.0, latest: 0.29.0, app: 1.30.0, kubeVersion: ">=1.29.0-0", supported: "1.34-1.36", source: [chart, support]}
  provides:
    - {api: postgresql.cnpg.io/v1, kinds: [Cluster, Backup, ScheduledBackup, Pooler, ImageCatalog, ClusterImageCatalog], when: &crds {values.crds.create: true}, source: templates}
    - {api: postgresql.cnpg.io/v1, kinds: [Database, Publication, Subscription], versions: ">=0.23.0", when: *crds, source: templates}
    - {api: postgresql.cnpg.io/v1, kinds: [FailoverQuorum], versions: ">=0.26.0", when: *crds, source: templates}
    - {api: postgresql.cnpg.io/v1, kinds: [DatabaseRole], versions: ">=0.29.0", when: *crds, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.monitoring.podMonitorEnabled: true}, source: templates}
  traps:
    - when:
        values.crds.create: true
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has a Pooler CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: templates
  upgrade:
    - {step: app-minor, strength: recommended, source: upgrade}
    - {always: by default an upgrade of the operator rolls every PostgreSQL cluster and ends in a switchover, source: upgrade}
  advisories:
    - id: CVE-2026-44477
      summary: metrics exporter allows escalation to superuser and code execution
      appVersions: "<1.28.3 || >=1.29.0 <1.29.1"
      source: cve-2026-44477
  notes:
    - {text: "The separate chart plugin-barman-cloud needs cert-manager.io/v1 for its certificates.", source: barman}
    - {text: "0.29 reaches its end of life in about 2026-12.", source: support}
  unknown:
    - downgrade policy
  sources:
    readme: https://github.com/cloudnative-pg/charts/blob/b21ad2dac7992215b8572007adb7448e3c8cc5db/charts/cloudnative-pg/README.md
    chart: https://github.com/cloudnative-pg/charts/blob/cloudnative-pg-v0.29.0/charts/cloudnative-pg/Chart.yaml
    templates: https://github.com/cloudnative-pg/charts/tree/cloudnative-pg-v0.29.0/charts/cloudnative-pg/templates
    barman: https://github.com/cloudnative-pg/charts/blob/b21ad2dac7992215b8572007adb7448e3c8cc5db/charts/plugin-barman-cloud/templates/certificate-issuer.yaml
    support: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/supported_releases.md
    upgrade: https://github.com/cloudnative-pg/cloudnative-pg/blob/a95a534dbe0854495b863bbc1b7651f74d310916/docs/src/installation_upgrade.md
    cve-2026-44477: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5106.yaml
