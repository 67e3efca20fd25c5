apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: rook-ceph}
spec:
  description: The operator of Ceph storage clusters
  asOf: "2026-08-21"
  chart: {repoURL: "https://charts.rook.io/release", name: rook-ceph, source: address}
  version: v1.20.6
  namespace: rook-ceph
  protect: true
  chartDefaults:
    crds: {enabled: true}
    csi: {installCsiOperator: true, rookUseCsiOperator: true}
  releases:
    - {from: v1.15.0, latest: v1.15.9, app: v1.15.0, appLatest: v1.15.9, supported: "1.26-1.31", source: [chart, "https://github.com/rook/rook/blob/v1.15.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.16.0, latest: v1.16.9, app: v1.16.0, appLatest: v1.16.9, supported: "1.27-1.32", source: [chart, "https://github.com/rook/rook/blob/v1.16.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.17.0, latest: v1.17.9, app: v1.17.0, appLatest: v1.17.9, supported: "1.28-1.33", source: [chart, "https://github.com/rook/rook/blob/v1.17.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.18.0, latest: v1.18.11, app: v1.18.0, appLatest: v1.18.11, supported: "1.29-1.34", source: [chart, "https://github.com/rook/rook/blob/v1.18.11/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.19.0, latest: v1.19.10, app: v1.19.0, appLatest: v1.19.10, supported: "1.30-1.35", source: [chart, "https://github.com/rook/rook/blob/v1.19.10/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.20.0, latest: v1.20.6, app: v1.20.0, appLatest: v1.20.6, supported: "1.31-1.36", source: [chart, "https://github.com/rook/rook/blob/v1.20.6/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
  provides:
    - {api: ceph.rook.io/v1, kinds: [CephBlockPool, CephBlockPoolRadosNamespace, CephBucketNotification, CephBucketTopic, CephCOSIDriver, CephClient, CephCluster, CephFilesystem, CephFilesystemMirror, CephFilesystemSubVolumeGroup, CephNFS, CephObjectRealm, CephObjectStore, CephObjectStoreUser, CephObjectZone, CephObjectZoneGroup, CephRBDMirror], when: {values.crds.enabled: true}, source: templates}
    - {api: ceph.rook.io/v1, kinds: [CephNVMeOFGateway], versions: ">=1.19.0", when: {values.crds.enabled: true}, source: templates}
    - {api: ceph.rook.io/v1, kinds: [CephObjectStoreAccount], versions: ">=1.20.0", when: {values.crds.enabled: true}, source: templates}
    - {api: objectbucket.io/v1alpha1, kinds: [ObjectBucket, ObjectBucketClaim], when: {values.crds.enabled: true}, source: templates}
    - {api: csi.ceph.io/v1, kinds: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig], versions: ">=1.18.0", when: {any: [{version: "<1.20.0", values.csi.rookUseCsiOperator: true}, {version: ">=1.20.0", values.csi.installCsiOperator: true}]}, edition: 3, source: "https://github.com/ceph/ceph-csi-operator/tree/v1.0.1/deploy/charts/ceph-csi-operator"}
    - {api: csi.ceph.io/v1alpha1, kinds: [CephConnection, ClientProfile, ClientProfileMapping, Driver, OperatorConfig], versions: ">=1.18.0 <1.20.0", when: {values.csi.rookUseCsiOperator: true}, edition: 3, source: "https://github.com/ceph/ceph-csi-operator/tree/v0.6.0/deploy/charts/ceph-csi-operator"}
  upgrade:
    - step: minor
      strength: required
      reason: upstream supports only the upgrade from the minor before
      source: "https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md"
    - from: "<1.19.5"
      to: ">=1.20.0"
      strength: required
      reason: the Helm upgrade to 1.20 needs a change that came in 1.19.5
      source: "https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md"
    - {at: 1.16.0, change: "upgrade Ceph to v18, and remove any CSI holder pods, first", source: "https://github.com/rook/rook/blob/v1.16.9/Documentation/Upgrade/rook-upgrade.md"}
    - {at: 1.17.0, change: "undeclared credentials of a CephObjectStoreUser are purged, but for one", source: "https://github.com/rook/rook/blob/v1.17.9/Documentation/Upgrade/rook-upgrade.md"}
    - {at: 1.19.0, change: upgrade Ceph to v19.2.0 first, source: "https://github.com/rook/rook/blob/v1.19.10/Documentation/Upgrade/rook-upgrade.md"}
    - at: 1.20.0
      change: "Rook no longer deploys the CSI drivers; install the chart ceph-csi-drivers and move their settings there"
      source: "https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md"
    - {at: v1.20.0, change: "the chart's CRDs no longer serve csi.ceph.io/v1alpha1; first move manifests and stored objects to another version", when: {values.csi.installCsiOperator: true}, edition: 3, source: "https://github.com/ceph/ceph-csi-operator/tree/v1.0.1/deploy/charts/ceph-csi-operator"}
  unknown:
    - end-of-life dates
    - downgrade policy
    - whether every release in git was published as a chart
    - the APIs of its ceph-csi-operator subchart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/rook/rook/blob/v1.20.6/deploy/charts/rook-ceph/Chart.yaml
    templates: https://github.com/rook/rook/tree/v1.20.6/deploy/charts/rook-ceph
    address: https://github.com/rook/rook/blob/v1.20.6/Documentation/Helm-Charts/operator-chart.md
