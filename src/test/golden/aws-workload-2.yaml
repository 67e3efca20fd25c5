---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: web
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - name: web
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
  name: web-provider-config
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/catalog: aws-provider-config
    swell.dev/edition: "2"
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-config
        - name: payload
          string: aws-provider-config
        - name: inputs
          string: '{"accountId":"111122223333","cluster.name":"web","component.name":"provider-config","component.namespace":"crossplane-system","region":"eu-west-1","tags":{}}'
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
  name: web-infrastructure
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: infrastructure
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/catalog: aws-infrastructure
    swell.dev/depends-on: web-provider-config
    swell.dev/edition: "2"
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure
        - name: payload
          string: aws-infrastructure
        - name: inputs
          string: '{"addonAccounts":{"cert-manager":["cert-manager:cert-manager"],"external-dns":["external-dns:external-dns"],"external-secrets":["external-secrets-operator:external-secrets"]},"allowDestroy":false,"apiAllowedCidrs":["0.0.0.0/0"],"cluster.kubernetesMinor":"1.36","cluster.name":"web","component.name":"infrastructure","domain":"web.acme.example","hubRegion":"eu-west-1","hubRoleArn":"arn:aws:iam::111122223333:role/swell-corp-argocd","natPerZone":false,"networkPolicy":true,"nodeAmiType":"AL2023_x86_64_STANDARD","nodeCount":3,"nodeType":"m6i.large","pinAddons":true,"vpcCidr":"10.1.0.0/16"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: web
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
  name: web-infrastructure-bootstrap
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: infrastructure-bootstrap
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: aws-infrastructure-bootstrap
    swell.dev/depends-on: web-infrastructure
    swell.dev/edition: "2"
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure-bootstrap
        - name: payload
          string: aws-infrastructure-bootstrap
        - name: inputs
          string: '{"allowDestroy":false,"cluster.name":"web","component.name":"infrastructure-bootstrap"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: web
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
  name: web-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: web-argocd-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          swell.dev/cluster: web
      data:
        name: web
        server: "{{ .endpoint }}"
        config: '{"awsAuthConfig":{"clusterName":"web","roleARN":"{{ .role }}"},"tlsClientConfig":{"caData":"{{ .ca }}"}}'
  data:
    - secretKey: endpoint
      remoteRef:
        key: /swell/web/connection/endpoint
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: ca
      remoteRef:
        key: /swell/web/connection/ca
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: role
      remoteRef:
        key: /swell/web/connection/role
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web-envoy-gateway-crds
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: envoy-gateway-crds
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "25"
    swell.dev/depends-on: web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: docker.io/envoyproxy
    chart: gateway-crds-helm
    targetRevision: v1.9.0
    helm:
      releaseName: envoy-gateway-crds
      valuesObject:
        crds:
          envoyGateway:
            enabled: true
          gatewayAPI:
            channel: standard
            enabled: true
  destination:
    name: web
    namespace: envoy-gateway-system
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
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: web-envoy-gateway-crds,web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://charts.jetstack.io
    chart: cert-manager
    targetRevision: v1.21.1
    helm:
      releaseName: cert-manager
      valuesObject:
        config:
          gatewayAPI:
            enabled: true
        crds:
          enabled: true
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-web-cert-manager
          name: cert-manager
  destination:
    name: web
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
  name: web-envoy-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: envoy-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: web-envoy-gateway-crds,web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: docker.io/envoyproxy
    chart: gateway-helm
    targetRevision: v1.9.0
    helm:
      releaseName: envoy-gateway
      valuesObject:
        crds:
          enabled: false
  destination:
    name: web
    namespace: envoy-gateway-system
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
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web-external-dns
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: external-dns
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://kubernetes-sigs.github.io/external-dns
    chart: external-dns
    targetRevision: "1.21.1"
    helm:
      releaseName: external-dns
      valuesObject:
        domainFilters:
          - web.acme.example
        policy: sync
        provider:
          name: aws
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-web-external-dns
          name: external-dns
        sources:
          - service
          - ingress
          - gateway-httproute
        txtOwnerId: web
  destination:
    name: web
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
  name: web-external-secrets-operator
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: external-secrets-operator
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://charts.external-secrets.io
    chart: external-secrets
    targetRevision: "2.9.0"
    helm:
      releaseName: external-secrets-operator
      valuesObject:
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-web-external-secrets
          name: external-secrets
  destination:
    name: web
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
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web-reloader
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: reloader
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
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
    name: web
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
  name: web-cert-issuers
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cert-issuers
    swell.dev/depends-on: web-cert-manager,web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: cert-manager.io/v1/ClusterIssuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cert-issuers
        - name: inputs
          string: '{"cluster.name":"web","component.name":"cert-issuers","dns01":{"route53":{"region":"eu-west-1"}},"dns01Zones":["web.acme.example"],"email":"ops@acme.example","solverGateway":{"name":"shared","namespace":"envoy-gateway-system","sectionName":"http"}}'
  destination:
    name: web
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
  name: web-cluster-secret-store
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: cluster-secret-store
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cluster-secret-store
    swell.dev/depends-on: web-external-secrets-operator,web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: external-secrets.io/v1/ClusterSecretStore
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-secret-store
        - name: inputs
          string: '{"cluster.name":"web","component.name":"cluster-secret-store","region":"eu-west-1","secretStore":"aws-ssm","secretStoreNamespaces":["external-secrets-operator"]}'
  destination:
    name: web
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
  name: web-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/depends-on: web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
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
              cluster: web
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
    name: web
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
  name: web-shared-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: web
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: web-cert-issuers
    swell.dev/catalog: shared-gateway
    swell.dev/depends-on: web-cert-manager,web-envoy-gateway,web-envoy-gateway-crds,web-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/secrets: envoy-gateway-system/shared-gateway-tls
    swell.dev/uses: cert-manager.io/v1/Certificate,gateway.envoyproxy.io/v1alpha1/EnvoyProxy,gateway.networking.k8s.io/v1/Gateway,gateway.networking.k8s.io/v1/GatewayClass,gateway.networking.k8s.io/v1/HTTPRoute
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: web
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: shared-gateway
        - name: inputs
          string: '{"cluster.name":"web","component.name":"shared-gateway","component.namespace":"envoy-gateway-system","gatewayAnnotations":{"service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled":"true","service.beta.kubernetes.io/aws-load-balancer-type":"nlb"},"gatewayHosts":["*.web.acme.example"],"gatewayIssuer":"letsencrypt-production","gatewayReplicas":2}'
  destination:
    name: web
    namespace: envoy-gateway-system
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
