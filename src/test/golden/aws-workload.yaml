---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: shop
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - name: shop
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
  name: shop-provider-config
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/catalog: aws-provider-config
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.35"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-config
        - name: payload
          string: aws-provider-config
        - name: inputs
          string: '{"accountId":"111122223333","cluster.name":"shop","component.name":"provider-config","component.namespace":"crossplane-system","region":"eu-west-1","tags":{}}'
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
  name: shop-infrastructure
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: infrastructure
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/catalog: aws-infrastructure
    swell.dev/depends-on: shop-provider-config
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.35"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure
        - name: payload
          string: aws-infrastructure
        - name: inputs
          string: '{"addonAccounts":{"external-dns":["external-dns:external-dns"],"external-secrets":["external-secrets-operator:external-secrets"]},"allowDestroy":false,"apiAllowedCidrs":["0.0.0.0/0"],"cluster.kubernetesMinor":"1.35","cluster.name":"shop","component.name":"infrastructure","domain":"shop.acme.example","hubRegion":"eu-west-1","hubRoleArn":"arn:aws:iam::111122223333:role/swell-acme-argocd","natPerZone":false,"nodeAmiType":"AL2023_x86_64_STANDARD","nodeCount":3,"nodeType":"m6i.large","vpcCidr":"10.1.0.0/16"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: shop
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
  name: shop-infrastructure-bootstrap
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: infrastructure-bootstrap
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: aws-infrastructure-bootstrap
    swell.dev/depends-on: shop-infrastructure
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.35"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure-bootstrap
        - name: payload
          string: aws-infrastructure-bootstrap
        - name: inputs
          string: '{"allowDestroy":false,"cluster.name":"shop","component.name":"infrastructure-bootstrap"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: shop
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
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: shop-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: shop-argocd-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          swell.dev/cluster: shop
      data:
        name: shop
        server: "{{ .endpoint }}"
        config: '{"awsAuthConfig":{"clusterName":"shop","roleARN":"{{ .role }}"},"tlsClientConfig":{"caData":"{{ .ca }}"}}'
  data:
    - secretKey: endpoint
      remoteRef:
        key: /swell/shop/connection/endpoint
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: ca
      remoteRef:
        key: /swell/shop/connection/ca
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: role
      remoteRef:
        key: /swell/shop/connection/role
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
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
    name: shop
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
  name: shop-external-dns
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: external-dns
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://kubernetes-sigs.github.io/external-dns
    chart: external-dns
    targetRevision: "1.21.1"
    helm:
      releaseName: external-dns
      valuesObject:
        domainFilters:
          - shop.acme.example
        policy: sync
        provider:
          name: aws
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-shop-external-dns
          name: external-dns
        txtOwnerId: shop
  destination:
    name: shop
    namespace: external-dns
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
  name: shop-external-secrets-operator
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: external-secrets-operator
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://charts.external-secrets.io
    chart: external-secrets
    targetRevision: "2.8.0"
    helm:
      releaseName: external-secrets-operator
      valuesObject:
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-shop-external-secrets
          name: external-secrets
  destination:
    name: shop
    namespace: external-secrets-operator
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
  info:
    - name: "Swell warning: end-of-life"
      value: "external-secrets-operator 2.8.0 reached its end of life on 2026-08-07: it gets no more fixes. Fix: swell upgrade --to external-secrets-operator=2.9.0"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop-ingress-nginx
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: ingress-nginx
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://kubernetes.github.io/ingress-nginx
    chart: ingress-nginx
    targetRevision: "4.15.1"
    helm:
      releaseName: ingress-nginx
      valuesObject:
        controller:
          replicaCount: 2
          service:
            annotations:
              service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled: "true"
              service.beta.kubernetes.io/aws-load-balancer-type: nlb
            externalTrafficPolicy: Local
  destination:
    name: shop
    namespace: ingress-nginx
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
  info:
    - name: "Swell warning: end-of-life"
      value: "ingress-nginx is retired since 2026-03: it gets no releases or security fixes after 4.15.1, and nothing is tested on Kubernetes 1.36 or later. Fix: move to a Gateway API implementation, such as envoy-gateway or traefik"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop-reloader
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: reloader
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://stakater.github.io/stakater-charts
    chart: reloader
    targetRevision: "2.2.16"
    helm:
      releaseName: reloader
      valuesObject:
        reloader:
          reloadStrategy: annotations
  destination:
    name: shop
    namespace: reloader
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
  name: shop-cluster-secret-store
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: cluster-secret-store
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cluster-secret-store
    swell.dev/depends-on: shop-external-secrets-operator,shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: external-secrets.io/v1/ClusterSecretStore
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-secret-store
        - name: inputs
          string: '{"cluster.name":"shop","component.name":"cluster-secret-store","region":"eu-west-1","secretStore":"aws-ssm"}'
  destination:
    name: shop
    namespace: external-secrets-operator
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
  name: shop-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/depends-on: shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://prometheus-community.github.io/helm-charts
    chart: kube-prometheus-stack
    targetRevision: "88.5.3"
    helm:
      releaseName: kube-prometheus-stack
      valuesObject:
        grafana:
          adminPassword: ""
        kubeControllerManager:
          enabled: false
        kubeEtcd:
          enabled: false
        kubeScheduler:
          enabled: false
        prometheus:
          prometheusSpec:
            externalLabels:
              cluster: shop
            podMonitorSelectorNilUsesHelmValues: false
            retentionSize: "45GiB"
            ruleSelectorNilUsesHelmValues: false
            serviceMonitorSelectorNilUsesHelmValues: false
            storageSpec:
              volumeClaimTemplate:
                spec:
                  accessModes:
                    - ReadWriteOnce
                  resources:
                    requests:
                      storage: "50Gi"
  destination:
    name: shop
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
  name: shop-cert-issuers
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: shop
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: shop-ingress-nginx
    swell.dev/catalog: cert-issuers
    swell.dev/depends-on: shop-cert-manager,shop-infrastructure-bootstrap
    swell.dev/kubernetes: "1.35"
    swell.dev/uses: cert-manager.io/v1/ClusterIssuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: shop
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cert-issuers
        - name: inputs
          string: '{"cluster.name":"shop","component.name":"cert-issuers","email":"ops@acme.example","ingressClass":"nginx"}'
  destination:
    name: shop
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
