apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cluster-api-provider-aws}
spec:
  description: The AWS infrastructure provider of Cluster API, installed by its operator
  aliases: [capa]
  version: v2.11.1
  namespace: capa-system
  protect: true
  singleton: true
  asOf: "2026-07-01"
  inputs:
    eks:
      type: boolean
      description: The AWS provider's EKS feature gate
      default: true
    awsVariablesSecret:
      description: Secret in the AWS provider's namespace with the key AWS_B64ENCODED_CREDENTIALS
      default: aws-variables
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
  manifests:
    - apiVersion: operator.cluster.x-k8s.io/v1alpha2
      kind: InfrastructureProvider
      # The operator finds a provider's release by this name.
      metadata: {name: aws, namespace: "${component.namespace}"}
      spec:
        version: ${component.version}
        configSecret: {name: "${awsVariablesSecret}"}
        manager:
          featureGates: {EKS: "${eks}", MachinePool: true}
  releases:
    - {from: v0.6.0, latest: v0.6.9, source: metadata}
    - {from: v0.7.0, latest: v0.7.3, source: metadata}
    - {from: v1.0.0, latest: v1.0.0, source: metadata}
    - {from: v1.5.0, latest: v1.5.5, source: metadata}
    - {from: v2.0.0, latest: v2.0.3, source: metadata}
    - {from: v2.1.0, latest: v2.1.4, source: metadata}
    - {from: v2.2.0, latest: v2.2.5, source: metadata}
    - {from: v2.3.0, latest: v2.3.5, source: metadata}
    - {from: v2.4.0, latest: v2.4.2, source: metadata}
    - {from: v2.5.0, latest: v2.5.2, source: metadata}
    - {from: v2.6.0, latest: v2.6.1, source: metadata}
    - {from: v2.7.0, latest: v2.7.2, source: metadata}
    - {from: v2.8.1, latest: v2.8.4, source: metadata}
    - {from: v2.9.0, latest: v2.9.3, source: metadata}
    - {from: v2.10.0, latest: v2.10.3, source: metadata}
    - {from: v2.11.0, latest: v2.11.1, source: metadata}
  provides:
    - api: infrastructure.cluster.x-k8s.io/v1beta2
      kinds: [AWSCluster, AWSClusterTemplate, AWSMachine, AWSMachineTemplate, AWSMachinePool, AWSClusterControllerIdentity, AWSClusterRoleIdentity, AWSClusterStaticIdentity]
      versions: ">=2.0.0"
      source: crds
    - api: controlplane.cluster.x-k8s.io/v1beta2
      kinds: [AWSManagedControlPlane]
      versions: ">=2.0.0"
      inactive: &gate-off
        when: {inputs.eks: false}
        reason: its EKS feature gate is off (the input eks is false)
      source: [crds, gate]
    - api: infrastructure.cluster.x-k8s.io/v1beta2
      kinds: [AWSManagedCluster, AWSManagedMachinePool, AWSFargateProfile]
      versions: ">=2.0.0"
      inactive: *gate-off
      source: [crds, gate]
    - api: bootstrap.cluster.x-k8s.io/v1beta2
      kinds: [EKSConfig, EKSConfigTemplate]
      versions: ">=2.0.0"
      inactive: *gate-off
      source: [crds, gate]
    - api: controlplane.cluster.x-k8s.io/v1beta2
      kinds: [AWSManagedControlPlaneTemplate]
      versions: ">=2.9.0"
      source: crds
    - api: infrastructure.cluster.x-k8s.io/v1beta2
      kinds: [AWSManagedClusterTemplate]
      versions: ">=2.9.0"
      source: crds
    - api: bootstrap.cluster.x-k8s.io/v1beta2
      kinds: [NodeadmConfig, NodeadmConfigTemplate]
      versions: ">=2.11.0"
      source: crds
    - api: controlplane.cluster.x-k8s.io/v1beta1
      kinds: [AWSManagedControlPlane]
      versions: ">=1.0.0 <2.4.0"
      inactive: *gate-off
      source: [crds1, crds4]
    - api: bootstrap.cluster.x-k8s.io/v1beta1
      kinds: [EKSConfig, EKSConfigTemplate]
      versions: ">=1.0.0 <2.4.0"
      inactive: *gate-off
      source: [crds1, crds4]
    - api: infrastructure.cluster.x-k8s.io/v1beta1
      kinds: [AWSManagedMachinePool]
      versions: ">=1.0.0 <2.4.0"
      inactive: *gate-off
      source: [crds1, crds4]
    - {api: infrastructure.cluster.x-k8s.io/v1beta1, kinds: [AWSCluster, AWSMachine, AWSMachineTemplate], partial: true, versions: ">=1.0.0 <2.4.0", source: [crds1, crds4]}
    - api: controlplane.cluster.x-k8s.io/v1alpha4
      kinds: [AWSManagedControlPlane]
      versions: ">=0.7.0 <2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - api: bootstrap.cluster.x-k8s.io/v1alpha4
      kinds: [EKSConfig, EKSConfigTemplate]
      versions: ">=0.7.0 <2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - api: infrastructure.cluster.x-k8s.io/v1alpha4
      kinds: [AWSManagedMachinePool]
      versions: ">=0.7.0 <2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - {api: infrastructure.cluster.x-k8s.io/v1alpha4, kinds: [AWSCluster, AWSMachine, AWSMachineTemplate], partial: true, versions: ">=0.7.0 <2.0.0", source: [crds7, crds0]}
    - api: controlplane.cluster.x-k8s.io/v1alpha3
      kinds: [AWSManagedControlPlane]
      versions: ">=0.7.0 <2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - api: bootstrap.cluster.x-k8s.io/v1alpha3
      kinds: [EKSConfig, EKSConfigTemplate]
      versions: ">=0.7.0 <2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - api: infrastructure.cluster.x-k8s.io/v1alpha3
      kinds: [AWSManagedMachinePool]
      versions: "<2.0.0"
      inactive: *gate-off
      source: [crds7, crds0]
    - {api: infrastructure.cluster.x-k8s.io/v1alpha3, kinds: [AWSCluster, AWSMachine, AWSMachineTemplate], partial: true, versions: "<2.0.0", source: [crds7, crds0]}
  requires:
    - api: controlplane.cluster.x-k8s.io/v1alpha3
      kinds: [AWSManagedControlPlane]
      when: {version: "<0.7.0", inputs.eks: true}
      severity: error
      reason: with the EKS feature gate on, its manager crashes unless the aws-eks control plane provider serves that kind, and it needs the aws-eks bootstrap provider too
      fix: >-
        install the aws-eks control plane provider and the aws-eks bootstrap provider (the components
        aws-eks-control-plane and aws-eks-bootstrap), or use v0.7.0 or later, which includes both
      source: [enabling6, enabling7]
    - {component: cluster-api, when: {version: "<0.7.0"}, source: metadata}
    - {component: cluster-api, range: ">=0.4.0 <0.5.0", when: {version: ">=0.7.0 <1.0.0"}, reason: it implements the contract v1alpha4, source: [readme, metadata]}
    - {component: cluster-api, range: ">=1.0.0 <2.0.0", when: {version: ">=1.0.0"}, reason: it implements the contract v1beta1, source: [readme, metadata]}
    - {component: cert-manager, api: cert-manager.io/v1, reason: its webhook's certificate comes from cert-manager, source: cert}
  notes:
    - {text: It has no Kubernetes range of its own and follows the Cluster API release that it runs with, source: readme}
    - {text: "Up to v0.6.9 EKS needs two further providers. From v0.7.0 this one includes them, with EKS on by default", source: [enabling6, enabling7, make6, make7]}
    - {text: "v2.11 still declares the contract v1beta1, although its own kinds are v1beta2", source: metadata}
    - {text: "v2.11.1 is built against Cluster API v1.11.1, which is not a limit", source: gomod}
  unknown:
    - Skip or downgrade rules
    - Whether v2.11 is tested with Cluster API v1.12 or later
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
    - The lines v1.1 to v1.4
  sources:
    readme: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78547d32975570a4b9ba5496bdfe26abeb/README.md
    metadata: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v2.11.1/metadata.yaml
    gomod: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v2.11.1/go.mod
    cert: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78547d32975570a4b9ba5496bdfe26abeb/config/certmanager/certificate.yaml
    crds: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v2.11.0/config/crd/bases
    crds4: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v2.4.0/config/crd/bases
    crds0: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v2.0.0/config/crd/bases
    enabling6: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.6.9/docs/book/src/topics/eks/enabling.md
    enabling7: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.7.0/docs/book/src/topics/eks/enabling.md
    make6: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.6.9/Makefile
    make7: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v0.7.0/Makefile
    crds7: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v0.7.0/config/crd/bases
    crds1: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v1.0.0/config/crd/bases
    gate: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v2.11.1/main.go
