apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: snapshot-controller}
spec:
  description: Takes snapshots of volumes through CSI drivers
  asOf: "2026-07-21"
  chart: {repoURL: "https://piraeus.io/helm-charts", name: snapshot-controller, source: readme}
  version: 5.2.0
  namespace: kube-system
  protect: true
  chartDefaults:
    installCRDs: true
    controller: {enabled: true}
  releases:
    - {from: 3.0.2, latest: 3.0.3, app: v8.0.1, kubeVersion: ">= 1.25", source: index}
    - {from: 3.0.4, latest: 3.0.5, app: v8.0.1, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 3.0.6, latest: 3.0.6, app: v8.1.0, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 4.0.0, latest: 4.0.2, app: v8.2.0, appLatest: v8.2.1, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 4.1.0, latest: 4.1.1, app: v8.3.0, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 4.2.0, latest: 4.2.0, app: v8.4.0, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 5.0.0, latest: 5.0.2, app: v8.4.0, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 5.0.3, latest: 5.0.4, app: v8.5.0, kubeVersion: ">= 1.25.0-0", source: index}
    - {from: 5.1.0, latest: 5.2.0, app: v8.6.0, kubeVersion: ">= 1.25.0-0", source: index}
  provides:
    - {api: snapshot.storage.k8s.io/v1, kinds: [VolumeSnapshot, VolumeSnapshotClass, VolumeSnapshotContent], when: {values.installCRDs: true}, source: [crds, "https://github.com/piraeusdatastore/helm-charts/blob/snapshot-controller-5.2.0/charts/snapshot-controller/templates/volumesnapshotclass.yaml"]}
    - {api: groupsnapshot.storage.k8s.io/v1, kinds: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent], versions: ">=5.1.0", when: {values.installCRDs: true}, edition: 3, source: "https://github.com/kubernetes-csi/external-snapshotter/tree/v8.6.0/client/config/crd"}
    - {api: groupsnapshot.storage.k8s.io/v1alpha1, kinds: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent], versions: "<4.0.0", when: {values.installCRDs: true}, edition: 3, source: "https://github.com/kubernetes-csi/external-snapshotter/tree/v8.1.0/client/config/crd"}
    - {api: groupsnapshot.storage.k8s.io/v1beta1, kinds: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent], versions: ">=4.0.0", when: {values.installCRDs: true}, edition: 3, source: "https://github.com/kubernetes-csi/external-snapshotter/tree/v8.2.0/client/config/crd"}
    - {api: groupsnapshot.storage.k8s.io/v1beta2, kinds: [VolumeGroupSnapshot, VolumeGroupSnapshotClass, VolumeGroupSnapshotContent], versions: ">=4.2.0", when: {values.installCRDs: true}, edition: 3, source: "https://github.com/kubernetes-csi/external-snapshotter/tree/v8.4.0/client/config/crd"}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.controller.enabled: true, values.controller.serviceMonitor.create: true}, source: templates}
  upgrade:
    - {at: 4.0.0, change: "the chart's CRDs no longer serve groupsnapshot.storage.k8s.io/v1alpha1; first move manifests and stored objects to another version", when: {skipCrds: false}, edition: 3, source: "https://github.com/kubernetes-csi/external-snapshotter/tree/v8.2.0/client/config/crd"}
  notes:
    - {text: "Many Kubernetes distributions bring this controller and its CRDs already.", source: readme}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "the versions of groupsnapshot.storage.k8s.io, whose CRDs are added when the chart is packaged"
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/piraeusdatastore/helm-charts/blob/snapshot-controller-5.2.0/charts/snapshot-controller/README.md
    index: https://github.com/piraeusdatastore/helm-charts/blob/72749cd05027da2a91b8b13a7e2e2e9e7035b556/index.yaml
    templates: https://github.com/piraeusdatastore/helm-charts/tree/snapshot-controller-5.2.0/charts/snapshot-controller
    crds: https://github.com/piraeusdatastore/helm-charts/blob/5d733d8c44f666d26a7f1dd210fee876eae16c3f/charts/snapshot-controller/Makefile
