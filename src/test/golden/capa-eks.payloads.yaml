---
apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: CoreProvider
metadata:
  name: cluster-api
  namespace: capi-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cluster-api
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  version: v1.12.11
  manager:
    featureGates:
      MachinePool: true
---
apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: InfrastructureProvider
metadata:
  name: aws
  namespace: capa-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cluster-api-provider-aws
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  version: v2.11.1
  configSecret:
    name: aws-variables
  manager:
    featureGates:
      EKS: true
      MachinePool: true
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: store
  namespace: store
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: control-plane
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: AWSManagedControlPlane
    name: store
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSManagedCluster
    name: store
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata:
  name: store
  namespace: store
  annotations:
    argocd.argoproj.io/sync-options: Delete=false
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: control-plane
spec:
  eksClusterName: store
  region: eu-west-1
  version: v1.34
  network:
    vpc:
      cidrBlock: "10.0.0.0/16"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedCluster
metadata:
  name: store
  namespace: store
  annotations:
    argocd.argoproj.io/sync-options: Delete=false
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: control-plane
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: store-pool-0
  namespace: store
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: machine-pool
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  clusterName: store
  replicas: 3
  template:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSManagedMachinePool
        name: store-pool-0
      clusterName: store
      version: v1.34.0
      bootstrap:
        dataSecretName: ""
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedMachinePool
metadata:
  name: store-pool-0
  namespace: store
  annotations:
    argocd.argoproj.io/sync-options: Delete=false
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: machine-pool
spec:
  eksNodegroupName: store-pool-0
  instanceType: m6i.large
  amiType: AL2023_x86_64_STANDARD
  scaling:
    minSize: 3
    maxSize: 3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: store-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: store-connection
  namespace: store
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "0"
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    resourceNames:
      - store-kubeconfig
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: store-connection
  namespace: store
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: store-connection
subjects:
  - kind: ServiceAccount
    name: store-connection
    namespace: argocd
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  name: store-connection
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  conditions:
    - namespaces:
        - argocd
  provider:
    kubernetes:
      remoteNamespace: store
      server:
        caProvider:
          type: ConfigMap
          name: kube-root-ca.crt
          key: ca.crt
          namespace: argocd
      auth:
        serviceAccount:
          name: store-connection
          namespace: argocd
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: store-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  refreshInterval: "1m0s"
  secretStoreRef:
    kind: ClusterSecretStore
    name: store-connection
  data:
    - secretKey: kubeconfig
      remoteRef:
        key: store-kubeconfig
        property: value
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
  target:
    name: store-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
      data:
        config: '{{ $k := fromYaml .kubeconfig }}{"bearerToken": {{ (index $k.users 0).user.token | toJson }}, "tlsClientConfig": {"caData": {{ index (index $k.clusters 0).cluster "certificate-authority-data" | toJson }} } }'
        name: store
        server: "{{ (index (fromYaml .kubeconfig).clusters 0).cluster.server }}"
