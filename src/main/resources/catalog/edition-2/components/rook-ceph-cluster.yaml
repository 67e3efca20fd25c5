apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: rook-ceph-cluster}
spec:
  description: A Ceph cluster with its pools and storage classes
  asOf: "2026-08-21"
  chart: {repoURL: "https://charts.rook.io/release", name: rook-ceph-cluster, source: address}
  version: v1.20.6
  namespace: rook-ceph
  protect: true
  releases:
    - {from: v1.15.0, latest: v1.15.9, app: v1.15.0, appLatest: v1.15.9, supported: "1.26-1.31", source: [chart, "https://github.com/rook/rook/blob/v1.15.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.16.0, latest: v1.16.9, app: v1.16.0, appLatest: v1.16.9, supported: "1.27-1.32", source: [chart, "https://github.com/rook/rook/blob/v1.16.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.17.0, latest: v1.17.9, app: v1.17.0, appLatest: v1.17.9, supported: "1.28-1.33", source: [chart, "https://github.com/rook/rook/blob/v1.17.9/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.18.0, latest: v1.18.11, app: v1.18.0, appLatest: v1.18.11, supported: "1.29-1.34", source: [chart, "https://github.com/rook/rook/blob/v1.18.11/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.19.0, latest: v1.19.10, app: v1.19.0, appLatest: v1.19.10, supported: "1.30-1.35", source: [chart, "https://github.com/rook/rook/blob/v1.19.10/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
    - {from: v1.20.0, latest: v1.20.6, app: v1.20.0, appLatest: v1.20.6, supported: "1.31-1.36", source: [chart, "https://github.com/rook/rook/blob/v1.20.6/Documentation/Getting-Started/Prerequisites/prerequisites.md"]}
  requires:
    - component: rook-ceph
      api: ceph.rook.io/v1
      kinds: [CephCluster]
      reason: the operator is installed and upgraded first
      source: [templates, "https://github.com/rook/rook/blob/v1.20.6/Documentation/Upgrade/rook-upgrade.md"]
  upgrade:
    - at: 1.18.0
      change: "the default StorageClasses get new parameters, which are immutable; delete the classes first, or leave the parameters out"
      source: "https://github.com/rook/rook/blob/v1.18.11/Documentation/Upgrade/rook-upgrade.md"
    - {at: 1.19.0, change: the Ceph image moves to values of its own for the repository and the tag, source: "https://github.com/rook/rook/blob/v1.19.10/Documentation/Upgrade/rook-upgrade.md"}
  unknown:
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/rook/rook/blob/v1.20.6/deploy/charts/rook-ceph-cluster/Chart.yaml
    templates: https://github.com/rook/rook/tree/v1.20.6/deploy/charts/rook-ceph-cluster
    address: https://github.com/rook/rook/blob/v1.20.6/Documentation/Helm-Charts/operator-chart.md
