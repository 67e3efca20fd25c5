apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: velero}
spec:
  description: Backs up and restores objects and volumes
  asOf: "2026-06-25"
  chart: {repoURL: "https://vmware-tanzu.github.io/helm-charts", name: velero, source: root}
  version: 12.1.0
  protect: true
  defaults:
    # Argo CD applies the CRDs itself, which spares a hook Job and its kubectl image.
    - values: {upgradeCRDs: false}
    # The chart's own locations are blank, and the API server rejects them.
    - when: {values.configuration.backupStorageLocation: false}
      values: {backupsEnabled: false}
    - when: {values.configuration.volumeSnapshotLocation: false}
      values: {snapshotsEnabled: false}
  chartDefaults:
    metrics:
      enabled: true
      prometheusRule: {autodetect: true}
      nodeAgentPodMonitor: {autodetect: true}
      serviceMonitor: {autodetect: true}
  releases:
    - {from: 7.0.0, latest: 7.2.2, app: 1.14.0, appLatest: 1.14.1, kubeVersion: ">=1.16.0-0", supported: "1.27-1.29", source: [chart, app]}
    - {from: 8.0.0, latest: 8.7.2, app: 1.15.0, appLatest: 1.15.2, kubeVersion: ">=1.16.0-0", supported: "1.28-1.31", source: [chart, app]}
    - {from: 9.0.0, latest: 9.2.0, app: 1.16.0, kubeVersion: ">=1.16.0-0", supported: "1.31-1.33", source: [chart, app]}
    - {from: 10.0.0, latest: 10.1.3, app: 1.16.0, appLatest: 1.16.2, kubeVersion: ">=1.16.0-0", supported: "1.31-1.33", source: [chart, app]}
    - {from: 11.0.0, latest: 11.4.0, app: 1.17.0, appLatest: 1.17.1, kubeVersion: ">=1.16.0-0", supported: "1.31-1.34", source: [chart, app]}
    - {from: 12.0.0, latest: 12.1.0, app: 1.18.0, appLatest: 1.18.1, kubeVersion: ">=1.16.0-0", supported: "1.33-1.35", source: [chart, app]}
  provides:
    - api: velero.io/v1
      kinds: [Backup, BackupRepository, BackupStorageLocation, DeleteBackupRequest, DownloadRequest, PodVolumeBackup, PodVolumeRestore, Restore, Schedule, ServerStatusRequest, VolumeSnapshotLocation]
      source: crds
    - {api: velero.io/v2alpha1, kinds: [DataDownload, DataUpload], source: crds}
  requires:
    - api: monitoring.coreos.com/v1
      when:
        values.metrics.enabled: true
        any:
          - {values.metrics.prometheusRule.enabled: true, values.metrics.prometheusRule.autodetect: true}
          - {values.metrics.nodeAgentPodMonitor.enabled: true, values.metrics.nodeAgentPodMonitor.autodetect: true}
          - {values.metrics.serviceMonitor.enabled: true, values.metrics.serviceMonitor.autodetect: true}
      severity: warning
      reason: with autodetect the chart silently leaves its monitors and rules out while the API is absent
      source: templates
    - api: monitoring.coreos.com/v1
      when:
        values.metrics.enabled: true
        any:
          - {values.metrics.prometheusRule.enabled: true, values.metrics.prometheusRule.autodetect: false}
          - {values.metrics.nodeAgentPodMonitor.enabled: true, values.metrics.nodeAgentPodMonitor.autodetect: false}
          - {values.metrics.serviceMonitor.enabled: true, values.metrics.serviceMonitor.autodetect: false}
      source: templates
  traps:
    - when: {version: ">=7.0.0", values.initContainers: {contains: velero-plugin-for-csi}}
      reason: has the CSI plugin built in, and does not start with its init container
      fix: remove velero-plugin-for-csi from initContainers
      source: readme
  upgrade:
    - {step: app-minor, strength: recommended, reason: each upgrade guide starts from the minor before, source: [up18, readme]}
    - {at: 7.0.0, change: "the CSI plugin is built in; remove its init container, or the server does not start", source: readme}
  notes:
    - {text: "It is expected to work on Kubernetes 1.18 and later; the supported range is the tested one.", source: app}
    - {text: "upgradeCRDs is on in the chart. Its Job's image is bitnami/kubectl at 10.1.0, bitnamilegacy/kubectl at 11.0.0 and registry.k8s.io/kubectl at 12.0.0.", source: [values, values11]}
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: crds}
  unknown:
    - provider plugin versions
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    root: https://github.com/vmware-tanzu/helm-charts/blob/73466ca986bbfe34dbd5c30bbf7d62d545d634a2/README.md
    readme: https://github.com/vmware-tanzu/helm-charts/blob/73466ca986bbfe34dbd5c30bbf7d62d545d634a2/charts/velero/README.md
    chart: https://github.com/vmware-tanzu/helm-charts/blob/velero-12.1.0/charts/velero/Chart.yaml
    values: https://github.com/vmware-tanzu/helm-charts/blob/73466ca986bbfe34dbd5c30bbf7d62d545d634a2/charts/velero/values.yaml
    values11: https://github.com/vmware-tanzu/helm-charts/blob/velero-11.0.0/charts/velero/values.yaml
    crds: https://github.com/vmware-tanzu/helm-charts/tree/velero-12.1.0/charts/velero/crds
    templates: https://github.com/vmware-tanzu/helm-charts/tree/73466ca986bbfe34dbd5c30bbf7d62d545d634a2/charts/velero/templates
    app: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/README.md
    up18: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/site/content/docs/main/upgrade-to-1.18.md
