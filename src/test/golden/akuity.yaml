---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: delivery
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - server: https://kubernetes.default.svc
      namespace: "*"
  clusterResourceWhitelist:
    - group: "*"
      kind: "*"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: delivery-crossplane
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: crossplane
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://charts.crossplane.io/stable
    chart: crossplane
    targetRevision: "2.3.4"
    helm:
      releaseName: crossplane
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-provider-crossplane-akuity
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: provider-crossplane-akuity
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "20"
    swell.dev/catalog: provider-crossplane-akuity
    swell.dev/depends-on: delivery-crossplane
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: pkg.crossplane.io/v1/Provider
    swell.dev/version: v0.4.1
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-crossplane-akuity
        - name: inputs
          string: '{"akuityProviderPackage":"us-docker.pkg.dev/akuity/crossplane/provider","cluster.name":"delivery","component.name":"provider-crossplane-akuity","component.version":"v0.4.1"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-provider-config
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/catalog: akuity-provider-config
    swell.dev/depends-on: delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: akuity.crossplane.io/v1alpha1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-config
        - name: payload
          string: akuity-provider-config
        - name: inputs
          string: '{"cluster.name":"delivery","component.name":"provider-config","credentialsSecret":"akuity-credentials","organizationId":"abc123","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-argocd-instance
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-instance
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/catalog: akuity-argocd-instance
    swell.dev/depends-on: delivery-provider-config,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/Instance
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd-instance
        - name: payload
          string: akuity-argocd-instance
        - name: inputs
          string: '{"argocdAdminSecret":"delivery-argocd-admin","argocdName":"delivery-argocd","argocdVersion":"v3.3.8-ak.87","cluster.name":"delivery","component.name":"argocd-instance","deletionPolicy":"Orphan","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-kargo-instance
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-instance
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/after: delivery-argocd-instance
    swell.dev/catalog: akuity-kargo-instance
    swell.dev/depends-on: delivery-provider-config,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/KargoInstance
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: kargo-instance
        - name: payload
          string: akuity-kargo-instance
        - name: inputs
          string: '{"cluster.name":"delivery","component.name":"kargo-instance","deletionPolicy":"Orphan","kargoAdminSecret":"delivery-kargo-admin","kargoName":"delivery-kargo","kargoVersion":"v1.10.1-ak.0","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-kargo-registration
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "60"
    swell.dev/catalog: akuity-kargo-registration
    swell.dev/depends-on: delivery-argocd-instance,delivery-kargo-instance,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: batch/v1/Job,core.akuity.crossplane.io/v1alpha1/Cluster,rbac.authorization.k8s.io/v1/ClusterRole,rbac.authorization.k8s.io/v1/ClusterRoleBinding
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: kargo-registration
        - name: payload
          string: akuity-kargo-registration
        - name: inputs
          string: '{"cluster.name":"delivery","component.name":"kargo-registration","component.namespace":"crossplane-system","deletionPolicy":"Orphan","kargoName":"delivery-kargo","kubectlImage":"docker.io/alpine/kubectl:1.35.4"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
      - RespectIgnoreDifferences=true
  ignoreDifferences:
    - group: core.akuity.crossplane.io
      kind: Cluster
      jsonPointers:
        - "/metadata/annotations/crossplane.io~1paused"
        - /spec/forProvider/clusterSpec/data/directClusterSpec/kargoInstanceId
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: delivery-argocd-agent-demo1
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-agent-demo1
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "70"
    swell.dev/after: delivery-kargo-registration
    swell.dev/catalog: akuity-argocd-agent
    swell.dev/depends-on: delivery-argocd-instance,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/Cluster
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd-agent-demo1
        - name: payload
          string: akuity-argocd-agent
        - name: inputs
          string: '{"agentDeletionPolicy":"Orphan","agentKubeconfigSecret":"demo1-kubeconfig","agentName":"demo1","agentSize":"small","agentTuned":true,"cluster.name":"delivery","component.name":"argocd-agent-demo1","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-argocd-agent-demo2
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-agent-demo2
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "70"
    swell.dev/after: delivery-kargo-registration
    swell.dev/catalog: akuity-argocd-agent
    swell.dev/depends-on: delivery-argocd-instance,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/Cluster
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd-agent-demo2
        - name: payload
          string: akuity-argocd-agent
        - name: inputs
          string: '{"agentDeletionPolicy":"Orphan","agentKubeconfigSecret":"demo2-kubeconfig","agentName":"demo2","agentSize":"medium","agentTuned":false,"cluster.name":"delivery","component.name":"argocd-agent-demo2","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-kargo-agent-demo1
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "80"
    swell.dev/catalog: akuity-kargo-agent
    swell.dev/depends-on: delivery-argocd-agent-demo1,delivery-kargo-instance,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: batch/v1/Job,core.akuity.crossplane.io/v1alpha1/KargoAgent,rbac.authorization.k8s.io/v1/ClusterRole,rbac.authorization.k8s.io/v1/ClusterRoleBinding
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: kargo-agent-demo1
        - name: payload
          string: akuity-kargo-agent
        - name: inputs
          string: '{"agentDeletionPolicy":"Orphan","agentKubeconfigSecret":"demo1-kubeconfig","agentName":"demo1","agentSize":"small","agentTuned":true,"argocdName":"delivery-argocd","cluster.name":"delivery","component.name":"kargo-agent-demo1","component.namespace":"crossplane-system","kubectlImage":"docker.io/alpine/kubectl:1.35.4","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
      - RespectIgnoreDifferences=true
  ignoreDifferences:
    - group: core.akuity.crossplane.io
      kind: KargoAgent
      jsonPointers:
        - "/metadata/annotations/crossplane.io~1paused"
        - /spec/forProvider/kargoAgentSpec/data/remoteArgocd
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: delivery-kargo-agent-demo2
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "80"
    swell.dev/catalog: akuity-kargo-agent
    swell.dev/depends-on: delivery-argocd-agent-demo2,delivery-kargo-instance,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: batch/v1/Job,core.akuity.crossplane.io/v1alpha1/KargoAgent,rbac.authorization.k8s.io/v1/ClusterRole,rbac.authorization.k8s.io/v1/ClusterRoleBinding
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: kargo-agent-demo2
        - name: payload
          string: akuity-kargo-agent
        - name: inputs
          string: '{"agentDeletionPolicy":"Orphan","agentKubeconfigSecret":"demo2-kubeconfig","agentName":"demo2","agentSize":"medium","agentTuned":false,"argocdName":"delivery-argocd","cluster.name":"delivery","component.name":"kargo-agent-demo2","component.namespace":"crossplane-system","kubectlImage":"docker.io/alpine/kubectl:1.35.4","secretsNamespace":"crossplane-system"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
      - RespectIgnoreDifferences=true
  ignoreDifferences:
    - group: core.akuity.crossplane.io
      kind: KargoAgent
      jsonPointers:
        - "/metadata/annotations/crossplane.io~1paused"
        - /spec/forProvider/kargoAgentSpec/data/remoteArgocd
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: delivery-default-shard
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: default-shard
  annotations:
    argocd.argoproj.io/sync-wave: "90"
    swell.dev/catalog: akuity-default-shard
    swell.dev/depends-on: delivery-kargo-agent-demo1,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/KargoDefaultShardAgent
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: default-shard
        - name: payload
          string: akuity-default-shard
        - name: inputs
          string: '{"cluster.name":"delivery","component.name":"default-shard","defaultShard":"demo1","deletionPolicy":"Orphan"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-fleet-labels-demo1
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: fleet-labels-demo1
  annotations:
    argocd.argoproj.io/sync-wave: "100"
    swell.dev/catalog: akuity-fleet-labels
    swell.dev/depends-on: delivery-argocd-agent-demo1,delivery-kargo-agent-demo1,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/Cluster
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: fleet-labels-demo1
        - name: payload
          string: akuity-fleet-labels
        - name: inputs
          string: '{"agentLabels":{"fleet":"true"},"agentName":"demo1","agentSize":"small","agentTuned":true,"cluster.name":"delivery","component.name":"fleet-labels-demo1"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
  name: delivery-fleet-labels-demo2
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: fleet-labels-demo2
  annotations:
    argocd.argoproj.io/sync-wave: "100"
    swell.dev/catalog: akuity-fleet-labels
    swell.dev/depends-on: delivery-argocd-agent-demo2,delivery-kargo-agent-demo2,delivery-provider-crossplane-akuity
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: core.akuity.crossplane.io/v1alpha1/Cluster
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: delivery
  source:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: fleet-labels-demo2
        - name: payload
          string: akuity-fleet-labels
        - name: inputs
          string: '{"agentLabels":{"env":"production","fleet":"true"},"agentName":"demo2","agentSize":"medium","agentTuned":false,"cluster.name":"delivery","component.name":"fleet-labels-demo2"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: crossplane-system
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
