---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: acme
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  sourceRepos:
    - "*"
  destinations:
    - name: acme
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
  name: acme-provider-config
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/catalog: aws-provider-config
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.32"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: provider-config
        - name: payload
          string: aws-provider-config
        - name: inputs
          string: '{"accountId":"111122223333","cluster.name":"acme","component.name":"provider-config","component.namespace":"crossplane-system","region":"eu-west-1","tags":{}}'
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-infrastructure
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: infrastructure
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "10"
    swell.dev/catalog: aws-infrastructure
    swell.dev/depends-on: acme-provider-config
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.32"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure
        - name: payload
          string: aws-infrastructure
        - name: inputs
          string: '{"addonAccounts":{"argocd":["argocd:argocd-application-controller","argocd:argocd-applicationset-controller","argocd:argocd-server"],"atlantis":["atlantis:atlantis"],"crossplane":["crossplane-system:provider-terraform"],"external-dns":["external-dns:external-dns"],"external-secrets":["external-secrets-operator:external-secrets"]},"allowDestroy":false,"apiAllowedCidrs":["0.0.0.0/0"],"cluster.kubernetesMinor":"1.32","cluster.name":"acme","component.name":"infrastructure","domain":"acme.example","hubRegion":"eu-west-1","hubRoleArn":"arn:aws:iam::111122223333:*","natPerZone":false,"nodeAmiType":"AL2023_x86_64_STANDARD","nodeCount":3,"nodeType":"m6i.large","vpcCidr":"10.0.0.0/16"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: acme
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
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-infrastructure-bootstrap
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: infrastructure-bootstrap
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "15"
    swell.dev/catalog: aws-infrastructure-bootstrap
    swell.dev/depends-on: acme-infrastructure
    swell.dev/external: provider-terraform
    swell.dev/kubernetes: "1.32"
    swell.dev/runs-on: hub
    swell.dev/uses: tf.upbound.io/v1beta1/Workspace
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: infrastructure-bootstrap
        - name: payload
          string: aws-infrastructure-bootstrap
        - name: inputs
          string: '{"allowDestroy":false,"cluster.name":"acme","component.name":"infrastructure-bootstrap"}'
  destination:
    server: https://kubernetes.default.svc
    namespace: acme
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
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: acme-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: acme-argocd-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          swell.dev/cluster: acme
      data:
        name: acme
        server: "{{ .endpoint }}"
        config: '{"awsAuthConfig":{"clusterName":"acme","roleARN":"{{ .role }}"},"tlsClientConfig":{"caData":"{{ .ca }}"}}'
  data:
    - secretKey: endpoint
      remoteRef:
        key: /swell/acme/connection/endpoint
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: ca
      remoteRef:
        key: /swell/acme/connection/ca
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: role
      remoteRef:
        key: /swell/acme/connection/role
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-argocd
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: argocd
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/runs-on: hub
    swell.dev/version: "10.1.1"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: argocd
        - name: manifests
          string: '[{"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"name":"acme-argocd-chart","namespace":"argocd","labels":{"app.kubernetes.io/managed-by":"swell","swell.dev/cluster":"acme","swell.dev/component":"argocd"},"annotations":{"argocd.argoproj.io/sync-options":"Prune=confirm,Delete=confirm","argocd.argoproj.io/sync-wave":"0","swell.dev/kubernetes":"1.32"},"finalizers":["resources-finalizer.argocd.argoproj.io"]},"spec":{"project":"acme","source":{"repoURL":"https://argoproj.github.io/argo-helm","chart":"argo-cd","targetRevision":"10.1.1","helm":{"releaseName":"argocd","valuesObject":{"applicationSet":{"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-acme-argocd"}}},"configs":{"cm":{"application.resourceTrackingMethod":"annotation","resource.customizations.health.argoproj.io_Application":"-- Health of a child Application: Healthy only once its current spec is compared, synced and healthy.\nlocal function filled(x) return type(x) == \"table\" and next(x) ~= nil end\nlocal function same(a, b, exact)\n  if not exact then -- status omits zero values\n    if not a or a == \"\" then a = {} end\n    if not b or b == \"\" then b = {} end\n  end\n  if type(a) ~= \"table\" or type(b) ~= \"table\" then return a == b end\n  for _, keys in ipairs({a, b}) do\n    for k in pairs(keys) do\n      local values = k == \"valuesObject\" and (filled(a[k]) or filled(b[k]))\n      if (keys == a or a[k] == nil) and not same(a[k], b[k], exact or values) then return false end\n    end\n  end\n  return true\nend\n-- As Argo CD chooses: the hydrator''s sync source, else the list, else the single source.\nlocal function sources(x)\n  if x.sourceHydrator then\n    local dry, to = x.sourceHydrator.drySource or {}, x.sourceHydrator.syncSource or {}\n    local url = (to.repoURL or \"\") ~= \"\" and to.repoURL or dry.repoURL\n    return {{repoURL = url, path = to.path, targetRevision = to.targetBranch}}\n  end\n  if filled(x.sources) then return x.sources end\n  return {x.source}\nend\nlocal function current(x) return x and same(sources(obj.spec), sources(x)) end\nlocal function is(s, m) return {status = s, message = m} end\nlocal st = obj.status or {}\nlocal sync, op = st.sync or {}, st.operationState or {}\nlocal fresh = current(sync.comparedTo) and same(obj.spec.destination, sync.comparedTo.destination)\nfor _, c in ipairs(st.conditions or {}) do\n  if c.type == \"InvalidSpecError\" or (fresh and c.type == \"ComparisonError\") then\n    return is(\"Degraded\", c.message)\n  end\nend\nif not fresh then return is(\"Progressing\", \"spec not compared yet\") end\nif obj.operation or op.phase == \"Running\" then return is(\"Progressing\", \"syncing\") end\nif sync.status ~= \"Synced\" then\n  if (op.phase == \"Failed\" or op.phase == \"Error\") and current(op.syncResult) then\n    return is(\"Degraded\", op.message)\n  end\n  return is(\"Progressing\", \"not synced\")\nend\nlocal h = (st.health or {}).status\nif h == \"Healthy\" or h == \"Degraded\" then return is(h, \"\") end\nreturn is(\"Progressing\", h)\n","resource.customizations.health.tf.upbound.io_Workspace":"-- Health of a Terraform Workspace: Healthy only once its current variables are applied.\n-- Argo CD''s own check calls a Workspace with no status Healthy, and it has none until its first apply ends.\nlocal function is(s, m) return {status = s, message = m} end\nlocal st, ready = obj.status or {}, false\nfor _, c in ipairs(st.conditions or {}) do\n  if c.type == \"Synced\" and c.status == \"False\" then return is(\"Degraded\", c.message or c.reason) end\n  if c.type == \"Ready\" then ready = c.status == \"True\" end\nend\nif not ready then return is(\"Progressing\", \"not applied yet\") end\nlocal requested = (obj.spec.forProvider.varmap or {}).requested\nlocal applied = ((st.atProvider or {}).outputs or {}).requested\nif requested and applied and requested ~= applied then return is(\"Progressing\", \"applying new variables\") end\nreturn is(\"Healthy\", \"\")\n"},"cmp":{"create":true,"plugins":{"swell":{"generate":{"command":["swell","plugin","generate"]}}}},"params":{"controller.sync.timeout.seconds":"3600","server.insecure":true}},"controller":{"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-acme-argocd"}}},"global":{"domain":"argocd.acme.example"},"repoServer":{"extraContainers":[{"command":["/var/run/argocd/argocd-cmp-server"],"image":"111122223333.dkr.ecr.eu-west-1.amazonaws.com/swell:0.1.0","name":"swell","resources":{"requests":{"cpu":"50m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]},"readOnlyRootFilesystem":true,"runAsNonRoot":true,"runAsUser":999,"seccompProfile":{"type":"RuntimeDefault"}},"volumeMounts":[{"mountPath":"/var/run/argocd","name":"var-files"},{"mountPath":"/home/argocd/cmp-server/plugins","name":"plugins"},{"mountPath":"/home/argocd/cmp-server/config/plugin.yaml","name":"swell-plugin","readOnly":true,"subPath":"swell.yaml"},{"mountPath":"/tmp","name":"swell-tmp"}]}],"volumes":[{"configMap":{"name":"argocd-cmp-cm"},"name":"swell-plugin"},{"emptyDir":{"sizeLimit":"10Gi"},"name":"swell-tmp"}]},"server":{"ingress":{"annotations":{"argocd.argoproj.io/ignore-healthcheck":"true","cert-manager.io/cluster-issuer":"letsencrypt-production"},"enabled":true,"ingressClassName":"nginx","tls":true},"serviceAccount":{"annotations":{"eks.amazonaws.com/role-arn":"arn:aws:iam::111122223333:role/swell-acme-argocd"}}}}}},"destination":{"name":"acme","namespace":"argocd"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true},"retry":{"limit":15,"backoff":{"duration":"5s","factor":2,"maxDuration":"1m"}},"syncOptions":["CreateNamespace=true","ServerSideApply=true"]}}}]'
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-cert-manager
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: cert-manager
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://charts.jetstack.io
    chart: cert-manager
    targetRevision: v1.14.4
    helm:
      releaseName: cert-manager
      valuesObject:
        installCRDs: true
  destination:
    name: acme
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
  info:
    - name: "Swell warning: kubernetes-version"
      value: "cert-manager v1.14.4 is not supported on Kubernetes 1.32: upstream supports 1.24-1.31. Fix: swell upgrade --to cert-manager=v1.15.5"
    - name: "Swell warning: end-of-life"
      value: "cert-manager v1.14.4 reached its end of life on 2024-10-03: it gets no more fixes. Fix: swell upgrade --to cert-manager=v1.20.3"
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-crossplane
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: crossplane
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://charts.crossplane.io/stable
    chart: crossplane
    targetRevision: "1.17.0"
    helm:
      releaseName: crossplane
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "crossplane 1.17.0 is affected by GHSA-wfqx-gjrf-g28r: the package signature check can be bypassed with a mutable tag. Fix: use 2.2.4, 2.3.4 or later"
    - name: "Swell warning: end-of-life"
      value: "crossplane 1.17.0 reached its end of life on 2025-05: it gets no more fixes. Fix: swell upgrade --to crossplane=1.20.11"
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-external-dns
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: external-dns
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://kubernetes-sigs.github.io/external-dns
    chart: external-dns
    targetRevision: "1.14.4"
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
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-acme-external-dns
          name: external-dns
        txtOwnerId: acme
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-external-secrets-operator
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: external-secrets-operator
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://charts.external-secrets.io
    chart: external-secrets
    targetRevision: "0.19.2"
    helm:
      releaseName: external-secrets-operator
      valuesObject:
        certController:
          image:
            repository: ghcr.io/external-secrets/external-secrets
        image:
          repository: ghcr.io/external-secrets/external-secrets
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-acme-external-secrets
          name: external-secrets
        webhook:
          image:
            repository: ghcr.io/external-secrets/external-secrets
  destination:
    name: acme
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
    - name: "Swell warning: kubernetes-version"
      value: "external-secrets-operator 0.19.2 is not supported on Kubernetes 1.32: upstream supports 1.33. Fix: upgrade Kubernetes first, or use external-secrets-operator 0.16.2"
    - name: "Swell warning: end-of-life"
      value: "external-secrets-operator 0.19.2 is affected by CVE-2026-42876, CVE-2026-42875: privilege escalation by overwriting secrets. Fix: swell upgrade --to external-secrets-operator=2.4.1"
    - name: "Swell warning: end-of-life"
      value: "external-secrets-operator 0.19.2 reached its end of life on 2025-09-22: it gets no more fixes. Fix: swell upgrade --to external-secrets-operator=2.9.0"
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-ingress-nginx
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: ingress-nginx
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://kubernetes.github.io/ingress-nginx
    chart: ingress-nginx
    targetRevision: "4.12.1"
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
    name: acme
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
      value: "ingress-nginx 4.12.1 is affected by CVE-2025-15566, CVE-2026-24512, CVE-2026-1580 and 1 more: configuration injection leads to code execution. Fix: swell upgrade --to ingress-nginx=4.13.9"
    - name: "Swell warning: end-of-life"
      value: "ingress-nginx is retired since 2026-03: it gets no releases or security fixes after 4.15.1, and nothing is tested on Kubernetes 1.36 or later. Fix: move to a Gateway API implementation, such as envoy-gateway or traefik"
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-reloader
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: reloader
  annotations:
    argocd.argoproj.io/sync-wave: "30"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://stakater.github.io/stakater-charts
    chart: reloader
    targetRevision: v1.0.10
    helm:
      releaseName: reloader
      valuesObject:
        reloader:
          reloadStrategy: annotations
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-cluster-secret-store
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: cluster-secret-store
  annotations:
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/catalog: cluster-secret-store
    swell.dev/depends-on: acme-external-secrets-operator,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/uses: external-secrets.io/v1/ClusterSecretStore
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cluster-secret-store
        - name: inputs
          string: '{"cluster.name":"acme","component.name":"cluster-secret-store","region":"eu-west-1","secretStore":"aws-ssm"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-kube-prometheus-stack
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: kube-prometheus-stack
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "35"
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://prometheus-community.github.io/helm-charts
    chart: kube-prometheus-stack
    targetRevision: "68.3.0"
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
              cluster: acme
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
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-cert-issuers
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: acme-ingress-nginx
    swell.dev/catalog: cert-issuers
    swell.dev/depends-on: acme-cert-manager,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/uses: cert-manager.io/v1/ClusterIssuer
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: cert-issuers
        - name: inputs
          string: '{"cluster.name":"acme","component.name":"cert-issuers","email":"ops@acme.example","ingressClass":"nginx"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-crossplane-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: crossplane-components
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/catalog: aws-crossplane-components
    swell.dev/depends-on: acme-crossplane,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/provides: aws.swell.dev/v1alpha1/WorkloadCluster
    swell.dev/uses: apiextensions.crossplane.io/v1/CompositeResourceDefinition,apiextensions.crossplane.io/v1/Composition,pkg.crossplane.io/v1/Function,pkg.crossplane.io/v1/Provider,pkg.crossplane.io/v1beta1/DeploymentRuntimeConfig,tf.upbound.io/v1beta1/ProviderConfig
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: crossplane-components
        - name: payload
          string: aws-crossplane-components
        - name: inputs
          string: '{"accountId":"111122223333","cluster.name":"acme","component.name":"crossplane-components","component.namespace":"crossplane-system","patchFunctionPackage":"xpkg.crossplane.io/crossplane-contrib/function-patch-and-transform:v0.8.2","region":"eu-west-1","tags":{},"terraformProviderPackage":"xpkg.upbound.io/upbound/provider-terraform:v0.20.0"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-secrets
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: secrets
  annotations:
    argocd.argoproj.io/sync-wave: "40"
    swell.dev/after: acme-argocd
    swell.dev/catalog: aws-repository-credentials
    swell.dev/depends-on: acme-cluster-secret-store,acme-external-secrets-operator,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/secrets: argocd/github-repository-credentials
    swell.dev/uses: external-secrets.io/v1/ExternalSecret
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: secrets
        - name: payload
          string: aws-repository-credentials
        - name: inputs
          string: '{"cluster.name":"acme","component.name":"secrets","component.namespace":"argocd","githubOrg":"acme","secretStore":"aws-ssm"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-environment
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: environment
  annotations:
    argocd.argoproj.io/sync-wave: "45"
    swell.dev/after: acme-argocd-connection,acme-cert-issuers,acme-cluster-secret-store,acme-external-dns,acme-ingress-nginx,acme-kube-prometheus-stack
    swell.dev/catalog: environment-apps
    swell.dev/kubernetes: "1.32"
    swell.dev/runs-on: hub
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: environment
        - name: folder
          string: environments/acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-actions-runner-controller
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: actions-runner-controller
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/companions: acme-actions-runner-controller-components
    swell.dev/depends-on: acme-cert-manager,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://actions-runner-controller.github.io/actions-runner-controller
    chart: actions-runner-controller
    targetRevision: "0.20.2"
    helm:
      releaseName: actions-runner-controller
      valuesObject:
        podAnnotations:
          reloader.stakater.com/auto: "true"
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-actions-runner-controller-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: actions-runner-controller-components
  annotations:
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/catalog: aws-runner-components
    swell.dev/companions: acme-actions-runner-controller
    swell.dev/depends-on: acme-cluster-secret-store,acme-external-secrets-operator,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/secrets: github-runner/controller-manager
    swell.dev/uses: actions.summerwind.dev/v1alpha1/RunnerDeployment,external-secrets.io/v1/ExternalSecret
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: actions-runner-controller-components
        - name: payload
          string: aws-runner-components
        - name: inputs
          string: '{"cluster.name":"acme","component.name":"actions-runner-controller-components","component.namespace":"github-runner","githubOrg":"acme","runnerCount":2,"secretStore":"aws-ssm"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-atlantis
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: atlantis
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/after: acme-cert-issuers,acme-ingress-nginx
    swell.dev/companions: acme-atlantis-components
    swell.dev/depends-on: acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://runatlantis.github.io/helm-charts
    chart: atlantis
    targetRevision: "6.9.3"
    helm:
      releaseName: atlantis
      valuesObject:
        atlantisUrl: https://atlantis.acme.example
        ingress:
          annotations:
            cert-manager.io/cluster-issuer: letsencrypt-production
          enabled: true
          host: atlantis.acme.example
          ingressClassName: nginx
          path: /events
          pathType: Prefix
          tls:
            - hosts:
                - atlantis.acme.example
              secretName: atlantis-tls
        loadEnvFromConfigMaps:
          - atlantis-settings
        loadEnvFromSecrets:
          - atlantis-secrets
        orgAllowlist: "github.com/acme/*"
        service:
          type: ClusterIP
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-acme-atlantis
          name: atlantis
        statefulSet:
          annotations:
            reloader.stakater.com/auto: "true"
        vcsSecretName: atlantis-secrets
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-atlantis-components
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: atlantis-components
  annotations:
    argocd.argoproj.io/sync-wave: "50"
    swell.dev/catalog: aws-atlantis-components
    swell.dev/companions: acme-atlantis
    swell.dev/depends-on: acme-cluster-secret-store,acme-external-secrets-operator,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/secrets: atlantis/atlantis-secrets
    swell.dev/uses: external-secrets.io/v1/ExternalSecret
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: atlantis-components
        - name: payload
          string: aws-atlantis-components
        - name: inputs
          string: '{"cluster.name":"acme","component.name":"atlantis-components","component.namespace":"atlantis","region":"eu-west-1","secretStore":"aws-ssm"}'
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: acme-registry
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: acme
    swell.dev/component: registry
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "100"
    swell.dev/after: acme-cluster-secret-store,acme-crossplane-components,acme-secrets
    swell.dev/catalog: fleet-registry
    swell.dev/depends-on: acme-argocd,acme-infrastructure-bootstrap
    swell.dev/kubernetes: "1.32"
    swell.dev/uses: argoproj.io/v1alpha1/Application
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: acme
  source:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
    targetRevision: HEAD
    plugin:
      name: swell
      parameters:
        - name: component
          string: registry
        - name: fleet
          string: fleet
  destination:
    name: acme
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
  info:
    - name: "Swell warning: end-of-life"
      value: "kubernetes 1.32 reached its end of life on 2026-02-28: it gets no more fixes. Fix: swell upgrade --kubernetes 1.34"
