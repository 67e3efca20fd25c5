---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: home
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: home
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
  name: home-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: home
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: home
  source:
    repoURL: https://prometheus-community.github.io/helm-charts
    chart: kube-prometheus-stack
    targetRevision: "88.5.3"
    helm:
      releaseName: kube-prometheus-stack
      valuesObject:
        grafana:
          adminPassword: ""
        prometheus:
          prometheusSpec:
            podMonitorSelectorNilUsesHelmValues: false
            ruleSelectorNilUsesHelmValues: false
            serviceMonitorSelectorNilUsesHelmValues: false
  destination:
    server: https://kubernetes.default.svc
    namespace: monitoring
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
      - ServerSideApply=true
      - RespectIgnoreDifferences=true
  ignoreDifferences:
    - kind: Secret
      jsonPointers:
        - /data/admin-password
    - group: apps
      kind: Deployment
      jsonPointers:
        - "/spec/template/metadata/annotations/checksum~1secret"
    - group: apps
      kind: StatefulSet
      jsonPointers:
        - "/spec/template/metadata/annotations/checksum~1secret"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: home-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: home
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "5"
    swell.dev/depends-on: home-kube-prometheus-stack
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: home
  source:
    repoURL: https://charts.jetstack.io
    chart: cert-manager
    targetRevision: v1.21.1
    helm:
      releaseName: cert-manager
      valuesObject:
        crds:
          enabled: true
        prometheus:
          servicemonitor:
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
  name: home-issuers
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: home
    swell.dev/component: issuers
  annotations:
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/depends-on: home-cert-manager
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: cert-manager.io/v1/ClusterIssuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: home
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/home/issuers
    targetRevision: HEAD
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
  name: home-podinfo
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: home
    swell.dev/component: podinfo
  annotations:
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/depends-on: home-issuers
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: home
  source:
    repoURL: https://stefanprodan.github.io/podinfo
    chart: podinfo
    targetRevision: "6.7.1"
    helm:
      releaseName: podinfo
  destination:
    server: https://kubernetes.default.svc
    namespace: podinfo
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
