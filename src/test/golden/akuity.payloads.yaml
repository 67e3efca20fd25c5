---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: delivery-provider-akuity
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: provider-crossplane-akuity
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  package: us-docker.pkg.dev/akuity/crossplane/provider:v0.4.1
---
apiVersion: akuity.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  name: delivery-akuity
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  organizationId: abc123
  credentialsSecretRef:
    name: akuity-credentials
    namespace: crossplane-system
    key: credentials
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Instance
metadata:
  name: delivery-argocd
  annotations:
    crossplane.io/external-name: delivery-argocd
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-instance
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    name: delivery-argocd
    argocd:
      spec:
        version: v3.3.8-ak.87
        instanceSpec:
          declarativeManagementEnabled: true
    argocdConfigMap:
      accounts.admin: apiKey,login
      resource.customizations.health.argoproj.io_Application: |
        -- Health of a child Application: Healthy only once its current spec is compared, synced and healthy.
        local function filled(x) return type(x) == "table" and next(x) ~= nil end
        local function same(a, b, exact)
          if not exact then -- status omits zero values
            if not a or a == "" then a = {} end
            if not b or b == "" then b = {} end
          end
          if type(a) ~= "table" or type(b) ~= "table" then return a == b end
          for _, keys in ipairs({a, b}) do
            for k in pairs(keys) do
              local values = k == "valuesObject" and (filled(a[k]) or filled(b[k]))
              if (keys == a or a[k] == nil) and not same(a[k], b[k], exact or values) then return false end
            end
          end
          return true
        end
        -- As Argo CD chooses: the hydrator's sync source, else the list, else the single source.
        local function sources(x)
          if x.sourceHydrator then
            local dry, to = x.sourceHydrator.drySource or {}, x.sourceHydrator.syncSource or {}
            local url = (to.repoURL or "") ~= "" and to.repoURL or dry.repoURL
            return {{repoURL = url, path = to.path, targetRevision = to.targetBranch}}
          end
          if filled(x.sources) then return x.sources end
          return {x.source}
        end
        local function current(x) return x and same(sources(obj.spec), sources(x)) end
        local function is(s, m) return {status = s, message = m} end
        local st = obj.status or {}
        local sync, op = st.sync or {}, st.operationState or {}
        local fresh = current(sync.comparedTo) and same(obj.spec.destination, sync.comparedTo.destination)
        for _, c in ipairs(st.conditions or {}) do
          if c.type == "InvalidSpecError" or (fresh and c.type == "ComparisonError") then
            return is("Degraded", c.message)
          end
        end
        if not fresh then return is("Progressing", "spec not compared yet") end
        if obj.operation or op.phase == "Running" then return is("Progressing", "syncing") end
        if sync.status ~= "Synced" then
          if (op.phase == "Failed" or op.phase == "Error") and current(op.syncResult) then
            return is("Degraded", op.message)
          end
          return is("Progressing", "not synced")
        end
        local h = (st.health or {}).status
        if h == "Healthy" or h == "Degraded" then return is(h, "") end
        return is("Progressing", h)
    argocdSecretRef:
      name: delivery-argocd-admin
      namespace: crossplane-system
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: KargoInstance
metadata:
  name: delivery-kargo
  annotations:
    crossplane.io/external-name: delivery-kargo
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-instance
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    name: delivery-kargo
    kargo:
      description: Managed by Swell
      version: v1.10.1-ak.0
      kargoInstanceSpec:
        promoControllerEnabled: true
    kargoConfigMap:
      adminAccountEnabled: "true"
    kargoSecretRef:
      name: delivery-kargo-admin
      namespace: crossplane-system
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: delivery-kargo
  annotations:
    crossplane.io/external-name: kargo
    crossplane.io/paused: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    instanceRef:
      name: delivery-argocd
    name: kargo
    namespace: akuity
    clusterSpec:
      data:
        size: small
        directClusterSpec:
          kargoInstanceId: delivery-kargo
          clusterType: kargo
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: delivery-kargo-link
  namespace: crossplane-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
  annotations:
    argocd.argoproj.io/sync-wave: "0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: delivery-kargo-link
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
  annotations:
    argocd.argoproj.io/sync-wave: "0"
rules:
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - kargoinstances
    resourceNames:
      - delivery-kargo
    verbs:
      - get
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - clusters
    resourceNames:
      - delivery-kargo
    verbs:
      - get
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: delivery-kargo-link
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
  annotations:
    argocd.argoproj.io/sync-wave: "0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: delivery-kargo-link
subjects:
  - kind: ServiceAccount
    name: delivery-kargo-link
    namespace: crossplane-system
---
apiVersion: batch/v1
kind: Job
metadata:
  name: delivery-kargo-link
  namespace: crossplane-system
  annotations:
    argocd.argoproj.io/sync-options: Force=true,Replace=true
    argocd.argoproj.io/ignore-healthcheck: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-registration
spec:
  backoffLimit: 10
  template:
    spec:
      serviceAccountName: delivery-kargo-link
      restartPolicy: OnFailure
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: link
          image: docker.io/alpine/kubectl:1.35.4
          command:
            - sh
            - "-c"
            - |
              # Writes the ID that Akuity gave INSTANCE into RESOURCE, and lets the provider start on it.
              # PATCH is a JSON merge patch with %s where the ID goes.
              set -eu
              id=$(kubectl get "$INSTANCE" --output 'jsonpath={.status.atProvider.id}')
              case $id in
                '' | *[!A-Za-z0-9_-]*) echo "$INSTANCE has no usable ID in status.atProvider.id" >&2; exit 1 ;;
              esac
              kubectl patch "$RESOURCE" --type merge --field-manager swell-link --patch "$(printf "$PATCH" "$id")"
          env:
            - name: INSTANCE
              value: kargoinstances.core.akuity.crossplane.io/delivery-kargo
            - name: RESOURCE
              value: clusters.core.akuity.crossplane.io/delivery-kargo
            - name: PATCH
              value: '{"metadata":{"annotations":{"crossplane.io/paused":"false"}},"spec":{"forProvider":{"clusterSpec":{"data":{"directClusterSpec":{"kargoInstanceId":"%s"}}}}}}'
          resources:
            requests:
              cpu: "10m"
              memory: "64Mi"
            limits:
              memory: "256Mi"
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop:
                - ALL
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: delivery-agent-demo1
  annotations:
    crossplane.io/external-name: demo1
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-agent-demo1
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  managementPolicies:
    - Observe
    - Create
  forProvider:
    instanceRef:
      name: delivery-argocd
    name: demo1
    namespace: akuity
    kubeconfigSecretRef:
      name: demo1-kubeconfig
      namespace: crossplane-system
    clusterSpec:
      namespaceScoped: false
      data:
        size: small
        kustomization: '{"apiVersion":"kustomize.config.k8s.io/v1beta1","kind":"Kustomization","patches":[{"target":{"kind":"Deployment","name":"argocd-application-controller"},"patch":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"name\":\"argocd-application-controller\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"argocd-application-controller\",\"resources\":{\"requests\":{\"cpu\":\"100m\"}}}]}}}}"},{"target":{"kind":"Deployment","name":"argocd-repo-server"},"patch":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"name\":\"argocd-repo-server\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"argocd-repo-server\",\"resources\":{\"requests\":{\"cpu\":\"100m\"}}}]}}}}"}]}'
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: delivery-agent-demo2
  annotations:
    crossplane.io/external-name: demo2
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: argocd-agent-demo2
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  managementPolicies:
    - Observe
    - Create
  forProvider:
    instanceRef:
      name: delivery-argocd
    name: demo2
    namespace: akuity
    kubeconfigSecretRef:
      name: demo2-kubeconfig
      namespace: crossplane-system
    clusterSpec:
      namespaceScoped: false
      data:
        size: medium
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: KargoAgent
metadata:
  name: delivery-agent-demo1
  annotations:
    crossplane.io/external-name: demo1
    crossplane.io/paused: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    kargoInstanceRef:
      name: delivery-kargo
    name: demo1
    namespace: akuity
    kubeconfigSecretRef:
      name: demo1-kubeconfig
      namespace: crossplane-system
    kargoAgentSpec:
      data:
        remoteArgocd: delivery-argocd
        akuityManaged: false
        size: small
        kustomization: '{"apiVersion":"kustomize.config.k8s.io/v1beta1","kind":"Kustomization","patches":[{"target":{"kind":"Deployment","name":"kargo-controller-demo1"},"patch":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"name\":\"kargo-controller-demo1\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"controller\",\"resources\":{\"requests\":{\"cpu\":\"100m\"}}}]}}}}"}]}'
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: delivery-link-demo1
  namespace: crossplane-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
  annotations:
    argocd.argoproj.io/sync-wave: "0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: delivery-link-demo1
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
  annotations:
    argocd.argoproj.io/sync-wave: "0"
rules:
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - instances
    resourceNames:
      - delivery-argocd
    verbs:
      - get
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - kargoagents
    resourceNames:
      - delivery-agent-demo1
    verbs:
      - get
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: delivery-link-demo1
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
  annotations:
    argocd.argoproj.io/sync-wave: "0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: delivery-link-demo1
subjects:
  - kind: ServiceAccount
    name: delivery-link-demo1
    namespace: crossplane-system
---
apiVersion: batch/v1
kind: Job
metadata:
  name: delivery-link-demo1
  namespace: crossplane-system
  annotations:
    argocd.argoproj.io/sync-options: Force=true,Replace=true
    argocd.argoproj.io/ignore-healthcheck: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo1
spec:
  backoffLimit: 10
  template:
    spec:
      serviceAccountName: delivery-link-demo1
      restartPolicy: OnFailure
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: link
          image: docker.io/alpine/kubectl:1.35.4
          command:
            - sh
            - "-c"
            - |
              # Writes the ID that Akuity gave INSTANCE into RESOURCE, and lets the provider start on it.
              # PATCH is a JSON merge patch with %s where the ID goes.
              set -eu
              id=$(kubectl get "$INSTANCE" --output 'jsonpath={.status.atProvider.id}')
              case $id in
                '' | *[!A-Za-z0-9_-]*) echo "$INSTANCE has no usable ID in status.atProvider.id" >&2; exit 1 ;;
              esac
              kubectl patch "$RESOURCE" --type merge --field-manager swell-link --patch "$(printf "$PATCH" "$id")"
          env:
            - name: INSTANCE
              value: instances.core.akuity.crossplane.io/delivery-argocd
            - name: RESOURCE
              value: kargoagents.core.akuity.crossplane.io/delivery-agent-demo1
            - name: PATCH
              value: '{"metadata":{"annotations":{"crossplane.io/paused":"false"}},"spec":{"forProvider":{"kargoAgentSpec":{"data":{"remoteArgocd":"%s"}}}}}'
          resources:
            requests:
              cpu: "10m"
              memory: "64Mi"
            limits:
              memory: "256Mi"
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop:
                - ALL
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: KargoAgent
metadata:
  name: delivery-agent-demo2
  annotations:
    crossplane.io/external-name: demo2
    crossplane.io/paused: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    kargoInstanceRef:
      name: delivery-kargo
    name: demo2
    namespace: akuity
    kubeconfigSecretRef:
      name: demo2-kubeconfig
      namespace: crossplane-system
    kargoAgentSpec:
      data:
        remoteArgocd: delivery-argocd
        akuityManaged: false
        size: medium
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: delivery-link-demo2
  namespace: crossplane-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
  annotations:
    argocd.argoproj.io/sync-wave: "0"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: delivery-link-demo2
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
  annotations:
    argocd.argoproj.io/sync-wave: "0"
rules:
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - instances
    resourceNames:
      - delivery-argocd
    verbs:
      - get
  - apiGroups:
      - core.akuity.crossplane.io
    resources:
      - kargoagents
    resourceNames:
      - delivery-agent-demo2
    verbs:
      - get
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: delivery-link-demo2
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
  annotations:
    argocd.argoproj.io/sync-wave: "0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: delivery-link-demo2
subjects:
  - kind: ServiceAccount
    name: delivery-link-demo2
    namespace: crossplane-system
---
apiVersion: batch/v1
kind: Job
metadata:
  name: delivery-link-demo2
  namespace: crossplane-system
  annotations:
    argocd.argoproj.io/sync-options: Force=true,Replace=true
    argocd.argoproj.io/ignore-healthcheck: "true"
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: kargo-agent-demo2
spec:
  backoffLimit: 10
  template:
    spec:
      serviceAccountName: delivery-link-demo2
      restartPolicy: OnFailure
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: link
          image: docker.io/alpine/kubectl:1.35.4
          command:
            - sh
            - "-c"
            - |
              # Writes the ID that Akuity gave INSTANCE into RESOURCE, and lets the provider start on it.
              # PATCH is a JSON merge patch with %s where the ID goes.
              set -eu
              id=$(kubectl get "$INSTANCE" --output 'jsonpath={.status.atProvider.id}')
              case $id in
                '' | *[!A-Za-z0-9_-]*) echo "$INSTANCE has no usable ID in status.atProvider.id" >&2; exit 1 ;;
              esac
              kubectl patch "$RESOURCE" --type merge --field-manager swell-link --patch "$(printf "$PATCH" "$id")"
          env:
            - name: INSTANCE
              value: instances.core.akuity.crossplane.io/delivery-argocd
            - name: RESOURCE
              value: kargoagents.core.akuity.crossplane.io/delivery-agent-demo2
            - name: PATCH
              value: '{"metadata":{"annotations":{"crossplane.io/paused":"false"}},"spec":{"forProvider":{"kargoAgentSpec":{"data":{"remoteArgocd":"%s"}}}}}'
          resources:
            requests:
              cpu: "10m"
              memory: "64Mi"
            limits:
              memory: "256Mi"
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop:
                - ALL
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: KargoDefaultShardAgent
metadata:
  name: delivery-default-shard
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: default-shard
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  forProvider:
    kargoInstanceRef:
      name: delivery-kargo
    agentName: demo1
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: delivery-labels-demo1
  annotations:
    crossplane.io/external-name: demo1
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: fleet-labels-demo1
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  managementPolicies:
    - Observe
    - Update
  forProvider:
    instanceRef:
      name: delivery-argocd
    name: demo1
    namespace: akuity
    labels:
      fleet: "true"
    clusterSpec:
      namespaceScoped: false
      data:
        size: small
        kustomization: '{"apiVersion":"kustomize.config.k8s.io/v1beta1","kind":"Kustomization","patches":[{"target":{"kind":"Deployment","name":"argocd-application-controller"},"patch":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"name\":\"argocd-application-controller\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"argocd-application-controller\",\"resources\":{\"requests\":{\"cpu\":\"100m\"}}}]}}}}"},{"target":{"kind":"Deployment","name":"argocd-repo-server"},"patch":"{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"name\":\"argocd-repo-server\"},\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"argocd-repo-server\",\"resources\":{\"requests\":{\"cpu\":\"100m\"}}}]}}}}"}]}'
---
apiVersion: core.akuity.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: delivery-labels-demo2
  annotations:
    crossplane.io/external-name: demo2
    argocd.argoproj.io/sync-wave: "0"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: delivery
    swell.dev/component: fleet-labels-demo2
spec:
  providerConfigRef:
    name: delivery-akuity
  deletionPolicy: Orphan
  managementPolicies:
    - Observe
    - Update
  forProvider:
    instanceRef:
      name: delivery-argocd
    name: demo2
    namespace: akuity
    labels:
      env: production
      fleet: "true"
    clusterSpec:
      namespaceScoped: false
      data:
        size: medium
