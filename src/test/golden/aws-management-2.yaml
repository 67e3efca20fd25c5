---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: corp
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - name: corp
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
  name: corp-provider-config
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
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
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-config
        - name: payload
          string: aws-provider-config
        - name: inputs
          string: '{"accountId":"111122223333","cluster.name":"corp","component.name":"provider-config","component.namespace":"crossplane-system","region":"eu-west-1","tags":{}}'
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
  name: corp-infrastructure
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: infrastructure
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/catalog: aws-infrastructure
    swell.dev/depends-on: corp-provider-config
    swell.dev/edition: "2"
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure
        - name: payload
          string: aws-infrastructure
        - name: inputs
          string: '{"addonAccounts":{"argocd":["argocd:argocd-application-controller","argocd:argocd-applicationset-controller","argocd:argocd-server"],"atlantis":["atlantis:atlantis"],"cert-manager":["cert-manager:cert-manager"],"crossplane":["crossplane-system:provider-terraform"],"external-dns":["external-dns:external-dns"],"external-secrets":["external-secrets-operator:external-secrets"]},"allowDestroy":false,"apiAllowedCidrs":["0.0.0.0/0"],"boundFleet":true,"cluster.kubernetesMinor":"1.36","cluster.name":"corp","component.name":"infrastructure","domain":"acme.example","hubRegion":"eu-west-1","hubRoleArn":"arn:aws:iam::111122223333:*","natPerZone":false,"networkPolicy":true,"nodeAmiType":"AL2023_x86_64_STANDARD","nodeCount":3,"nodeType":"m6i.large","pinAddons":true,"vpcCidr":"10.0.0.0/16"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: corp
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
  name: corp-infrastructure-bootstrap
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: infrastructure-bootstrap
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: aws-infrastructure-bootstrap
    swell.dev/depends-on: corp-infrastructure
    swell.dev/edition: "2"
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure-bootstrap
        - name: payload
          string: aws-infrastructure-bootstrap
        - name: inputs
          string: '{"allowDestroy":false,"cluster.name":"corp","component.name":"infrastructure-bootstrap"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: corp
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
  name: corp-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: corp-argocd-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          swell.dev/cluster: corp
      data:
        name: corp
        server: "{{ .endpoint }}"
        config: '{"awsAuthConfig":{"clusterName":"corp","roleARN":"{{ .role }}"},"tlsClientConfig":{"caData":"{{ .ca }}"}}'
  data:
    - secretKey: endpoint
      remoteRef:
        key: /swell/corp/connection/endpoint
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: ca
      remoteRef:
        key: /swell/corp/connection/ca
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: role
      remoteRef:
        key: /swell/corp/connection/role
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: corp-envoy-gateway-crds
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: envoy-gateway-crds
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "25"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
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
    name: corp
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
  name: corp-argocd
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
    swell.dev/version: "10.3.0"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd
        - name: manifests
          string: '[{"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"name":"corp-argocd-chart","namespace":"argocd","labels":{"app.kubernetes.io/managed-by":"swell","swell.dev/cluster":"corp","swell.dev/component":"argocd"},"annotations":{"argocd.argoproj.io/sync-options":"Prune=confirm,Delete=confirm","argocd.argoproj.io/sync-wave":"0","swell.dev/edition":"2","swell.dev/kubernetes":"1.36","swell.dev/platform":"aws"},"finalizers":["resources-finalizer.argocd.argoproj.io"]},"spec":{"project":"corp","source":{"repoURL":"https://argoproj.github.io/argo-helm","chart":"argo-cd","targetRevision":"10.3.0","helm":{"releaseName":"argocd","valuesObject":{"applicationSet":{"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-corp-argocd"}}},"configs":{"cm":{"application.resourceTrackingMethod":"annotation","resource.customizations.health.argoproj.io_Application":"-- Health of a child Application: Healthy only once its current spec is compared, synced and healthy.\nlocal function filled(x) return type(x) == \"table\" and next(x) ~= nil end\nlocal function same(a, b, exact)\n  if not exact then -- status omits zero values\n    if not a or a == \"\" then a = {} end\n    if not b or b == \"\" then b = {} end\n  end\n  if type(a) ~= \"table\" or type(b) ~= \"table\" then return a == b end\n  for _, keys in ipairs({a, b}) do\n    for k in pairs(keys) do\n      local values = k == \"valuesObject\" and (filled(a[k]) or filled(b[k]))\n      if (keys == a or a[k] == nil) and not same(a[k], b[k], exact or values) then return false end\n    end\n  end\n  return true\nend\n-- As Argo CD chooses: the hydrator''s sync source, else the list, else the single source.\nlocal function sources(x)\n  if x.sourceHydrator then\n    local dry, to = x.sourceHydrator.drySource or {}, x.sourceHydrator.syncSource or {}\n    local url = (to.repoURL or \"\") ~= \"\" and to.repoURL or dry.repoURL\n    return {{repoURL = url, path = to.path, targetRevision = to.targetBranch}}\n  end\n  if filled(x.sources) then return x.sources end\n  return {x.source}\nend\nlocal function current(x) return x and same(sources(obj.spec), sources(x)) end\nlocal function is(s, m) return {status = s, message = m} end\nlocal st = obj.status or {}\nlocal sync, op = st.sync or {}, st.operationState or {}\nlocal fresh = current(sync.comparedTo) and same(obj.spec.destination, sync.comparedTo.destination)\nfor _, c in ipairs(st.conditions or {}) do\n  if c.type == \"InvalidSpecError\" or (fresh and c.type == \"ComparisonError\") then\n    return is(\"Degraded\", c.message)\n  end\nend\nif not fresh then return is(\"Progressing\", \"spec not compared yet\") end\nif obj.operation or op.phase == \"Running\" then return is(\"Progressing\", \"syncing\") end\nif sync.status ~= \"Synced\" then\n  if (op.phase == \"Failed\" or op.phase == \"Error\") and current(op.syncResult) then\n    return is(\"Degraded\", op.message)\n  end\n  return is(\"Progressing\", \"not synced\")\nend\nlocal h = (st.health or {}).status\nif h == \"Healthy\" or h == \"Degraded\" then return is(h, \"\") end\nreturn is(\"Progressing\", h)\n","resource.customizations.health.tf.upbound.io_Workspace":"-- Health of a Terraform Workspace: Healthy only once its current variables are applied.\n-- Argo CD''s own check calls a Workspace with no status Healthy, and it has none until its first apply ends.\nlocal function is(s, m) return {status = s, message = m} end\nlocal st, ready = obj.status or {}, false\nfor _, c in ipairs(st.conditions or {}) do\n  if c.type == \"Synced\" and c.status == \"False\" then return is(\"Degraded\", c.message or c.reason) end\n  if c.type == \"Ready\" then ready = c.status == \"True\" end\nend\nif not ready then return is(\"Progressing\", \"not applied yet\") end\nlocal requested = (obj.spec.forProvider.varmap or {}).requested\nlocal applied = ((st.atProvider or {}).outputs or {}).requested\nif requested and applied and requested ~= applied then return is(\"Progressing\", \"applying new variables\") end\nreturn is(\"Healthy\", \"\")\n"},"cmp":{"create":true,"plugins":{"swell":{"generate":{"command":["swell","plugin","generate"]}}}},"params":{"controller.sync.timeout.seconds":"3600","server.insecure":true}},"controller":{"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-corp-argocd"}}},"global":{"domain":"argocd.acme.example"},"repoServer":{"extraContainers":[{"command":["/var/run/argocd/argocd-cmp-server"],"image":"111122223333.dkr.ecr.eu-west-1.amazonaws.com/swell:0.1.0","name":"swell","resources":{"requests":{"cpu":"50m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsNonRoot":true,"runAsUser":999,"seccompProfile":{"type":"RuntimeDefault"}},"volumeMounts":[{"mountPath":"/var/run/argocd","name":"var-files"},{"mountPath":"/home/argocd/cmp-server/plugins","name":"plugins"},{"mountPath":"/home/argocd/cmp-server/config/plugin.yaml","name":"swell-plugin","readOnly":true,"subPath":"swell.yaml"},{"mountPath":"/tmp","name":"swell-tmp"}]}],"volumes":[{"configMap":{"name":"argocd-cmp-cm"},"name":"swell-plugin"},{"emptyDir":{"sizeLimit":"10Gi"},"name":"swell-tmp"}]},"server":{"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-corp-argocd"}}}}}},"destination":{"name":"corp","namespace":"argocd"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true},"retry":{"limit":15,"backoff":{"duration":"5s","factor":2,"maxDuration":"1m"}},"syncOptions":["CreateNamespace=true","ServerSideApply=true"]}}}]'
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
  name: corp-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-envoy-gateway-crds,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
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
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-cert-manager
          name: cert-manager
  destination:
    name: corp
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
  name: corp-crossplane
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://charts.crossplane.io/stable
    chart: crossplane
    targetRevision: "2.3.4"
    helm:
      releaseName: crossplane
  destination:
    name: corp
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
  name: corp-envoy-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: envoy-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-envoy-gateway-crds,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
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
    name: corp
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
  name: corp-external-dns
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: external-dns
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://kubernetes-sigs.github.io/external-dns
    chart: external-dns
    targetRevision: "1.21.1"
    helm:
      releaseName: external-dns
      valuesObject:
        domainFilters:
          - acme.example
        policy: sync
        provider:
          name: aws
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-external-dns
          name: external-dns
        sources:
          - service
          - ingress
          - gateway-httproute
        txtOwnerId: corp
  destination:
    name: corp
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
  name: corp-external-secrets-operator
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: external-secrets-operator
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://charts.external-secrets.io
    chart: external-secrets
    targetRevision: "2.9.0"
    helm:
      releaseName: external-secrets-operator
      valuesObject:
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-external-secrets
          name: external-secrets
  destination:
    name: corp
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
  name: corp-reloader
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: reloader
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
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
    name: corp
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
  name: corp-cert-issuers
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cert-issuers
    swell.dev/depends-on: corp-cert-manager,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: cert-manager.io/v1/ClusterIssuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cert-issuers
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"cert-issuers","dns01":{"route53":{"region":"eu-west-1"}},"dns01Zones":["acme.example"],"email":"ops@acme.example","solverGateway":{"name":"shared","namespace":"envoy-gateway-system","sectionName":"http"}}'
  destination:
    name: corp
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
  name: corp-cluster-secret-store
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cluster-secret-store
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cluster-secret-store
    swell.dev/depends-on: corp-external-secrets-operator,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: external-secrets.io/v1/ClusterSecretStore
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-secret-store
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"cluster-secret-store","region":"eu-west-1","secretStore":"aws-ssm","secretStoreNamespaces":["argocd","atlantis","github-runner"]}'
  destination:
    name: corp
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
  name: corp-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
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
              cluster: corp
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
    name: corp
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
  name: corp-crossplane-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/catalog: aws-crossplane-components
    swell.dev/depends-on: corp-crossplane,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/provides: aws.swell.dev/v1alpha1/WorkloadCluster
    swell.dev/uses: apiextensions.crossplane.io/v1/CompositeResourceDefinition,apiextensions.crossplane.io/v1/Composition,pkg.crossplane.io/v1/Function,pkg.crossplane.io/v1/Provider,pkg.crossplane.io/v1beta1/DeploymentRuntimeConfig,tf.upbound.io/v1beta1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: crossplane-components
        - name: payload
          string: aws-crossplane-components
        - name: inputs
          string: '{"accountId":"111122223333","boundFleet":true,"cluster.name":"corp","component.name":"crossplane-components","component.namespace":"crossplane-system","networkPolicy":true,"patchFunctionPackage":"xpkg.crossplane.io/crossplane-contrib/function-patch-and-transform:v0.8.2","pinAddons":true,"region":"eu-west-1","tags":{},"terraformProviderPackage":"xpkg.upbound.io/upbound/provider-terraform:v0.20.0"}'
  destination:
    name: corp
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
  name: corp-secrets
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: secrets
  annotations:
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: corp-argocd
    swell.dev/catalog: aws-repository-credentials
    swell.dev/depends-on: corp-cluster-secret-store,corp-external-secrets-operator,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/secrets: argocd/github-repository-credentials
    swell.dev/uses: external-secrets.io/v1/ExternalSecret
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: secrets
        - name: payload
          string: aws-repository-credentials
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"secrets","component.namespace":"argocd","githubOrg":"acme","secretStore":"aws-ssm"}'
  destination:
    name: corp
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
  name: corp-shared-gateway
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: corp-cert-issuers
    swell.dev/catalog: shared-gateway
    swell.dev/depends-on: corp-cert-manager,corp-envoy-gateway,corp-envoy-gateway-crds,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/secrets: envoy-gateway-system/shared-gateway-tls
    swell.dev/uses: cert-manager.io/v1/Certificate,gateway.envoyproxy.io/v1alpha1/EnvoyProxy,gateway.networking.k8s.io/v1/Gateway,gateway.networking.k8s.io/v1/GatewayClass,gateway.networking.k8s.io/v1/HTTPRoute
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: shared-gateway
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"shared-gateway","component.namespace":"envoy-gateway-system","gatewayAnnotations":{"service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled":"true","service.beta.kubernetes.io/aws-load-balancer-type":"nlb"},"gatewayHosts":["*.acme.example"],"gatewayIssuer":"letsencrypt-production","gatewayReplicas":2}'
  destination:
    name: corp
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
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: corp-argocd-route
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd-route
  annotations:
    argocd.argoproj.io/sync-wave: "45"
    swell.dev/catalog: http-route
    swell.dev/depends-on: corp-argocd,corp-envoy-gateway-crds,corp-infrastructure-bootstrap,corp-shared-gateway
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: gateway.networking.k8s.io/v1/HTTPRoute
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd-route
        - name: payload
          string: http-route
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"argocd-route","component.namespace":"argocd","routeGateway":{"name":"shared","namespace":"envoy-gateway-system","sectionName":"https"},"routeHost":"argocd.acme.example","routePath":"/","routePort":80,"routeService":"argocd-server"}'
  destination:
    name: corp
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
  name: corp-environment
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: environment
  annotations:
    argocd.argoproj.io/sync-wave: "45"
    swell.dev/after: corp-argocd-connection,corp-cert-issuers,corp-cluster-secret-store,corp-external-dns,corp-kube-prometheus-stack,corp-shared-gateway
    swell.dev/catalog: environment-apps
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/runs-on: hub
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: environment
        - name: folder
          string: environments/corp
  destination:
    server: https://kubernetes.default.svc
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
      allowEmpty: true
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
  name: corp-actions-runner-controller
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: actions-runner-controller
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/companions: corp-actions-runner-controller-components
    swell.dev/depends-on: corp-cert-manager,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://actions-runner-controller.github.io/actions-runner-controller
    chart: actions-runner-controller
    targetRevision: "0.23.7"
    helm:
      releaseName: actions-runner-controller
      valuesObject:
        podAnnotations:
          reloader.stakater.com/auto: "true"
  destination:
    name: corp
    namespace: github-runner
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
  ignoreDifferences:
    - group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      jsonPointers:
        - /spec/preserveUnknownFields
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: corp-actions-runner-controller-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: actions-runner-controller-components
  annotations:
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/catalog: aws-runner-components
    swell.dev/companions: corp-actions-runner-controller
    swell.dev/depends-on: corp-cluster-secret-store,corp-external-secrets-operator,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/secrets: github-runner/controller-manager
    swell.dev/uses: actions.summerwind.dev/v1alpha1/RunnerDeployment,external-secrets.io/v1/ExternalSecret,networking.k8s.io/v1/NetworkPolicy
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: actions-runner-controller-components
        - name: payload
          string: aws-runner-components
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"actions-runner-controller-components","component.namespace":"github-runner","githubOrg":"acme","runnerCount":2,"runnerDocker":false,"secretStore":"aws-ssm"}'
  destination:
    name: corp
    namespace: github-runner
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
        pod-security.kubernetes.io/enforce: baseline
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: corp-atlantis
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/after: corp-cert-issuers
    swell.dev/companions: corp-atlantis-components
    swell.dev/depends-on: corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://runatlantis.github.io/helm-charts
    chart: atlantis
    targetRevision: "6.9.3"
    helm:
      releaseName: atlantis
      valuesObject:
        atlantisUrl: https://atlantis.acme.example
        ingress:
          enabled: false
        loadEnvFromConfigMaps:
          - atlantis-settings
        loadEnvFromSecrets:
          - atlantis-secrets
        orgAllowlist: "github.com/acme/*"
        service:
          type: ClusterIP
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-atlantis
          name: atlantis
        statefulSet:
          annotations:
            reloader.stakater.com/auto: "true"
        vcsSecretName: atlantis-secrets
  destination:
    name: corp
    namespace: atlantis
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
  name: corp-atlantis-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis-components
  annotations:
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/catalog: aws-atlantis-components
    swell.dev/companions: corp-atlantis
    swell.dev/depends-on: corp-cluster-secret-store,corp-external-secrets-operator,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/secrets: atlantis/atlantis-secrets
    swell.dev/uses: external-secrets.io/v1/ExternalSecret
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: atlantis-components
        - name: payload
          string: aws-atlantis-components
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"atlantis-components","component.namespace":"atlantis","region":"eu-west-1","secretStore":"aws-ssm"}'
  destination:
    name: corp
    namespace: atlantis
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
  name: corp-atlantis-route
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis-route
  annotations:
    argocd.argoproj.io/sync-wave: "55"
    swell.dev/catalog: http-route
    swell.dev/depends-on: corp-atlantis,corp-envoy-gateway-crds,corp-infrastructure-bootstrap,corp-shared-gateway
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: gateway.networking.k8s.io/v1/HTTPRoute
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: atlantis-route
        - name: payload
          string: http-route
        - name: inputs
          string: '{"cluster.name":"corp","component.name":"atlantis-route","component.namespace":"atlantis","routeGateway":{"name":"shared","namespace":"envoy-gateway-system","sectionName":"https"},"routeHost":"atlantis.acme.example","routePath":"/events","routePort":80,"routeService":"atlantis"}'
  destination:
    name: corp
    namespace: atlantis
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
  name: corp-registry
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: registry
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "100"
    swell.dev/after: corp-cluster-secret-store,corp-crossplane-components,corp-secrets
    swell.dev/catalog: fleet-registry
    swell.dev/depends-on: corp-argocd,corp-infrastructure-bootstrap
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
    swell.dev/uses: argoproj.io/v1alpha1/Application
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: registry
        - name: fleet
          string: fleet
  destination:
    name: corp
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
      allowEmpty: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
