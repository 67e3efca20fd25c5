apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cluster-api}
spec:
  description: The core provider of Cluster API, installed by its operator
  version: v1.12.11
  namespace: capi-system
  protect: true
  singleton: true
  asOf: "2026-08-21"
  manifests:
    - apiVersion: operator.cluster.x-k8s.io/v1alpha2
      kind: CoreProvider
      # The operator finds a provider's release by this name.
      metadata: {name: cluster-api, namespace: "${component.namespace}"}
      spec:
        version: ${component.version}
        manager:
          featureGates: {MachinePool: true}
  releases:
    - {from: v1.6.0, latest: v1.6.8, supported: 1.25-1.29, eol: "2024-12-10", source: [versions, versions8]}
    - {from: v1.7.0, latest: v1.7.9, supported: 1.26-1.30, eol: "2025-04-22", source: [versions, versions8]}
    - {from: v1.8.0, latest: v1.8.12, supported: 1.27-1.31, eol: "2025-08-12", source: [versions, versions8]}
    - {from: v1.9.0, latest: v1.9.11, supported: 1.28-1.32, eol: "2025-12-18", source: [versions, versions10]}
    - {from: v1.10.0, latest: v1.10.10, supported: 1.29-1.33, eol: "2026-04-21", source: [versions, versions10]}
    - {from: v1.11.0, latest: v1.11.11, supported: 1.30-1.34, eol: "2026-08-18", source: [versions, versions11]}
    - {from: v1.12.0, latest: v1.12.11, supported: 1.31-1.36, source: [versions, versions12]}
    - {from: v1.13.0, latest: v1.13.5, supported: 1.32-1.36, source: versions}
    - {from: v1.14.0, latest: v1.14.0, supported: 1.33-1.36, source: versions}
  provides:
    - {api: cluster.x-k8s.io/v1alpha4, versions: "<1.6.0", source: crds6}
    - {api: cluster.x-k8s.io/v1beta1, kinds: [Cluster, ClusterClass, Machine, MachineDeployment, MachineHealthCheck, MachinePool, MachineSet], source: [crds, versions]}
    - {api: cluster.x-k8s.io/v1beta1, kinds: [MachineDrainRule], versions: ">=1.9.0", source: crds}
    - api: cluster.x-k8s.io/v1beta2
      kinds: [Cluster, ClusterClass, Machine, MachineDeployment, MachineHealthCheck, MachinePool, MachineSet, MachineDrainRule]
      versions: ">=1.11.0"
      source: crds
    - {api: addons.cluster.x-k8s.io/v1beta1, kinds: [ClusterResourceSet, ClusterResourceSetBinding], source: crds}
    - {api: addons.cluster.x-k8s.io/v1beta2, kinds: [ClusterResourceSet, ClusterResourceSetBinding], versions: ">=1.11.0", source: crds}
    - {api: ipam.cluster.x-k8s.io/v1alpha1, kinds: [IPAddress, IPAddressClaim], source: crds}
    - {api: ipam.cluster.x-k8s.io/v1beta1, kinds: [IPAddress, IPAddressClaim], source: crds}
    - {api: ipam.cluster.x-k8s.io/v1beta2, kinds: [IPAddress, IPAddressClaim], versions: ">=1.11.0", source: crds}
    - {api: runtime.cluster.x-k8s.io/v1alpha1, kinds: [ExtensionConfig], source: crds}
    - {api: runtime.cluster.x-k8s.io/v1beta2, kinds: [ExtensionConfig], versions: ">=1.11.0", source: crds}
  requires:
    - {component: cert-manager, api: cert-manager.io/v1, reason: its webhook's certificate comes from cert-manager, source: init}
    # Optional, because clusterctl installs it without the operator.
    - component: cluster-api-operator
      range: ">=0.24.0"
      optional: true
      when: {version: ">=1.11.0"}
      reason: earlier operators refuse the contract v1beta2
      source: [operator23, operator24]
  upgrade:
    - {step: minor, max: 3, strength: required, source: versions}
    - {downgrade: forbidden, source: versions}
  notes:
    - {text: "The supported range is that of the management cluster. Workload clusters: 1.23-1.29 on v1.6, 1.24-1.30 on v1.7, 1.25-1.31 on v1.8, 1.26-1.32 on v1.9, 1.27-1.33 on v1.10, 1.28-1.34 on v1.11, 1.29-1.36 on v1.12, 1.30-1.36 on v1.13, 1.31-1.36 on v1.14", source: versions}
    - {text: "The newest Kubernetes minors of a line need a patch: 1.29 needs v1.6.1, 1.30 needs v1.7.1, 1.31 needs v1.8.1, 1.32 needs v1.9.1, 1.33 needs v1.10.1, 1.34 needs v1.11.1, 1.35 needs v1.12.1, 1.36 needs v1.12.8, 1.36 needs v1.13.1", source: versions}
    - {text: "The contract is v1beta1 up to v1.10 and v1beta2 from v1.11. Every provider must implement the core's contract, but a v1beta2 core accepts v1beta1 providers until v1.16", source: [versions, metadata]}
    - {text: "The API v1beta1 is deprecated since v1.11, and its removal is planned for v1.16 (2027-04)", source: versions}
    - {text: "Support for v1.12 ends when v1.15.0 ships, for v1.13 with v1.16.0, and for v1.14 with v1.17.0", source: versions}
    - {text: Restart kube-controller-manager after an upgrade to a release that stops serving an API version, source: versions}
    - {text: Server-side apply has problems while several API versions are in use; keep manifests on the newest, source: versions}
    - {text: "The cert-manager that clusterctl installs where there is none (v1.21.1 for v1.14.0) is not a minimum", source: certdefault}
  unknown:
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
    - Kubernetes 1.37 support
  sources:
    versions: https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047db499ac3858ade268ba38db8c9f128bb/docs/book/src/reference/versions.md
    versions8: https://github.com/kubernetes-sigs/cluster-api/blob/v1.8.12/docs/book/src/reference/versions.md
    versions10: https://github.com/kubernetes-sigs/cluster-api/blob/v1.10.10/docs/book/src/reference/versions.md
    versions11: https://github.com/kubernetes-sigs/cluster-api/blob/v1.11.11/docs/book/src/reference/versions.md
    versions12: https://github.com/kubernetes-sigs/cluster-api/blob/v1.12.11/docs/book/src/reference/versions.md
    metadata: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/metadata.yaml
    certdefault: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/cmd/clusterctl/client/config/cert_manager_client.go
    init: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/docs/book/src/clusterctl/commands/init.md
    crds: https://github.com/kubernetes-sigs/cluster-api/tree/v1.14.0/core/config/crd/bases
    crds6: https://github.com/kubernetes-sigs/cluster-api/tree/v1.6.0/config/crd/bases
    operator23: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.23.1/internal/controller/phases.go
    operator24: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.24.0/internal/controller/phases.go
