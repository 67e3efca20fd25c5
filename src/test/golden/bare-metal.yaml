---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: rack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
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
  name: rack-cilium
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: cilium
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://helm.cilium.io
    chart: cilium
    targetRevision: "1.20.0"
    helm:
      releaseName: cilium
      valuesObject:
        ipam:
          operator:
            clusterPoolIPv4PodCIDRList:
              - "10.244.0.0/16"
  destination:
    server: https://kubernetes.default.svc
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
      - RespectIgnoreDifferences=true
  ignoreDifferences:
    - kind: Secret
      name: cilium-ca
      jsonPointers:
        - /data
    - kind: Secret
      name: hubble-server-certs
      jsonPointers:
        - /data
    - kind: Secret
      name: hubble-relay-client-certs
      jsonPointers:
        - /data
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: rack-envoy-gateway-crds
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: envoy-gateway-crds
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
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
    server: https://kubernetes.default.svc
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
  name: rack-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/depends-on: rack-envoy-gateway-crds
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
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
  name: rack-envoy-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: envoy-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/depends-on: rack-envoy-gateway-crds
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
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
    server: https://kubernetes.default.svc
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
  name: rack-longhorn
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: longhorn
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://charts.longhorn.io
    chart: longhorn
    targetRevision: "1.12.1"
    helm:
      releaseName: longhorn
      valuesObject:
        persistence:
          defaultClassReplicaCount: 3
        preUpgradeChecker:
          jobEnabled: false
  destination:
    server: https://kubernetes.default.svc
    namespace: longhorn-system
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
    managedNamespaceMetadata:
      labels:
        pod-security.kubernetes.io/enforce: privileged
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: rack-metallb
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: metallb
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://metallb.github.io/metallb
    chart: metallb
    targetRevision: "0.16.1"
    helm:
      releaseName: metallb
      valuesObject:
        frrk8s:
          enabled: false
        speaker:
          frr:
            enabled: false
  destination:
    server: https://kubernetes.default.svc
    namespace: metallb-system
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
    managedNamespaceMetadata:
      labels:
        pod-security.kubernetes.io/enforce: privileged
  ignoreDifferences:
    - group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      jsonPointers:
        - /spec/conversion/webhook/clientConfig/caBundle
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: rack-metallb-addresses
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: metallb-addresses
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: metallb-addresses
    swell.dev/depends-on: rack-metallb
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
    swell.dev/uses: metallb.io/v1beta1/IPAddressPool,metallb.io/v1beta1/L2Advertisement
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/rack
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: metallb-addresses
        - name: inputs
          string: '{"cluster.name":"rack","component.name":"metallb-addresses","component.namespace":"metallb-system","loadBalancerAddresses":["192.0.2.240-192.0.2.250"]}'
  destination:
    server: https://kubernetes.default.svc
    namespace: metallb-system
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
  name: rack-private-ca
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: private-ca
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: private-ca
    swell.dev/depends-on: rack-cert-manager
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
    swell.dev/secrets: cert-manager/private-ca
    swell.dev/uses: cert-manager.io/v1/Certificate,cert-manager.io/v1/ClusterIssuer,cert-manager.io/v1/Issuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/rack
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: private-ca
        - name: inputs
          string: '{"cluster.name":"rack","component.name":"private-ca","component.namespace":"cert-manager"}'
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
  name: rack-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "20"
    swell.dev/after: rack-longhorn
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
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
            externalLabels:
              cluster: rack
            podMonitorSelectorNilUsesHelmValues: false
            retentionSize: "18GiB"
            ruleSelectorNilUsesHelmValues: false
            serviceMonitorSelectorNilUsesHelmValues: false
            storageSpec:
              volumeClaimTemplate:
                spec:
                  accessModes:
                    - ReadWriteOnce
                  resources:
                    requests:
                      storage: "20Gi"
                  storageClassName: longhorn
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
    managedNamespaceMetadata:
      labels:
        pod-security.kubernetes.io/enforce: privileged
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
  name: rack-shared-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "20"
    swell.dev/after: rack-metallb-addresses,rack-private-ca
    swell.dev/catalog: shared-gateway
    swell.dev/depends-on: rack-cert-manager,rack-envoy-gateway,rack-envoy-gateway-crds
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.35"
    swell.dev/platform: bare-metal
    swell.dev/secrets: envoy-gateway-system/shared-gateway-tls
    swell.dev/uses: cert-manager.io/v1/Certificate,gateway.envoyproxy.io/v1alpha1/EnvoyProxy,gateway.networking.k8s.io/v1/Gateway,gateway.networking.k8s.io/v1/GatewayClass,gateway.networking.k8s.io/v1/HTTPRoute
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: rack
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/rack
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: shared-gateway
        - name: inputs
          string: '{"cluster.name":"rack","component.name":"shared-gateway","component.namespace":"envoy-gateway-system","gatewayHosts":["rack.acme.example","*.rack.acme.example"],"gatewayIssuer":"private-ca","gatewayReplicas":2}'
  destination:
    server: https://kubernetes.default.svc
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
