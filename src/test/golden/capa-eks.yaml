---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: store
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - name: store
      namespace: "*"
    - server: https://kubernetes.default.svc
      namespace: "*"
  clusterResourceWhitelist:
    - group: "*"
      kind: "*"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://charts.jetstack.io
    chart: cert-manager
    targetRevision: v1.21.1
    helm:
      releaseName: cert-manager
      valuesObject:
        crds:
          enabled: true
  destination:
    server: https://kubernetes.default.svc
    namespace: cert-manager
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-cluster-api-operator
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cluster-api-operator
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "20"
    swell.dev/depends-on: store-cert-manager
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://kubernetes-sigs.github.io/cluster-api-operator
    chart: cluster-api-operator
    targetRevision: "0.28.0"
    helm:
      releaseName: cluster-api-operator
  destination:
    server: https://kubernetes.default.svc
    namespace: capi-operator-system
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-cluster-api
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cluster-api
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/catalog: cluster-api
    swell.dev/depends-on: store-cert-manager,store-cluster-api-operator
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
    swell.dev/uses: operator.cluster.x-k8s.io/v1alpha2/CoreProvider
    swell.dev/version: v1.12.11
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-api
        - name: inputs
          string: '{"cluster.name":"store","component.name":"cluster-api","component.namespace":"capi-system","component.version":"v1.12.11"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: capi-system
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-cluster-api-provider-aws
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: cluster-api-provider-aws
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/catalog: cluster-api-provider-aws
    swell.dev/depends-on: store-cert-manager,store-cluster-api,store-cluster-api-operator
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
    swell.dev/uses: operator.cluster.x-k8s.io/v1alpha2/InfrastructureProvider
    swell.dev/version: v2.11.1
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-api-provider-aws
        - name: inputs
          string: '{"awsVariablesSecret":"aws-variables","cluster.name":"store","component.name":"cluster-api-provider-aws","component.namespace":"capa-system","component.version":"v2.11.1","eks":true}'
  destination:
    server: https://kubernetes.default.svc
    namespace: capa-system
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-control-plane
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: control-plane
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/catalog: capa-eks-control-plane
    swell.dev/depends-on: store-cluster-api,store-cluster-api-provider-aws
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
    swell.dev/uses: cluster.x-k8s.io/v1beta2/Cluster,controlplane.cluster.x-k8s.io/v1beta2/AWSManagedControlPlane,infrastructure.cluster.x-k8s.io/v1beta2/AWSManagedCluster
  finalizers:
    - resources-finalizer.argocd.argoproj.io/background
spec:
  project: store
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: control-plane
        - name: payload
          string: capa-eks-control-plane
        - name: inputs
          string: '{"cluster.kubernetesMinor":"1.34","cluster.name":"store","component.name":"control-plane","component.namespace":"store","components.cluster-api":"v1.12.11","region":"eu-west-1","vpcCidr":"10.0.0.0/16"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: store
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-machine-pool
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: machine-pool
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "60"
    swell.dev/catalog: capa-eks-machine-pool
    swell.dev/depends-on: store-cluster-api,store-cluster-api-provider-aws,store-control-plane
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
    swell.dev/uses: cluster.x-k8s.io/v1beta2/MachinePool,infrastructure.cluster.x-k8s.io/v1beta2/AWSManagedMachinePool
  finalizers:
    - resources-finalizer.argocd.argoproj.io/background
spec:
  project: store
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: machine-pool
        - name: payload
          string: capa-eks-machine-pool
        - name: inputs
          string: '{"amiType":"AL2023_x86_64_STANDARD","cluster.kubernetesMinor":"1.34","cluster.name":"store","component.name":"machine-pool","component.namespace":"store","components.cluster-api":"v1.12.11","nodeCount":3,"nodePool":"pool-0","nodeType":"m6i.large"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: store
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
      - PrunePropagationPolicy=background
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "70"
    swell.dev/after: store-machine-pool
    swell.dev/catalog: capa-eks-connection
    swell.dev/depends-on: store-control-plane
    swell.dev/external: external-secrets-operator
    swell.dev/kubernetes: "1.34"
    swell.dev/runs-on: hub
    swell.dev/secrets: argocd/store-connection
    swell.dev/uses: external-secrets.io/v1/ClusterSecretStore,external-secrets.io/v1/ExternalSecret,rbac.authorization.k8s.io/v1/Role,rbac.authorization.k8s.io/v1/RoleBinding
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd-connection
        - name: payload
          string: capa-eks-connection
        - name: inputs
          string: '{"argocd.namespace":"argocd","cluster.name":"store","component.name":"argocd-connection"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: store-metrics-server
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: store
    swell.dev/component: metrics-server
  annotations:
    argocd.argoproj.io/sync-wave: "75"
    swell.dev/depends-on: store-argocd-connection
    swell.dev/kubernetes: "1.34"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: store
  source:
    repoURL: https://kubernetes-sigs.github.io/metrics-server
    chart: metrics-server
    targetRevision: "3.13.1"
    helm:
      releaseName: metrics-server
  destination:
    name: store
    namespace: kube-system
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
