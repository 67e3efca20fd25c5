# Swell's plugin, for the Argo CD operator. Merge the spec into your own ArgoCD. See docs/install.md.
apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
  namespace: argocd
spec:
  resourceHealthChecks:
    - group: argoproj.io
      kind: Application
      check: |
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
  controller:
    env:
      - {name: ARGOCD_APPLICATION_CONTROLLER_SYNC_TIMEOUT, value: "3600"}
  repo:
    sidecarContainers:
      - name: swell
        image: swell # Your image of Swell. It must have `swell` on its PATH.
        command: [/var/run/argocd/argocd-cmp-server]
        securityContext:
          runAsNonRoot: true
          runAsUser: 999
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
        resources:
          requests: {cpu: 50m, memory: 128Mi}
        volumeMounts:
          - {name: var-files, mountPath: /var/run/argocd}
          - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
          - {name: swell-plugin, mountPath: /home/argocd/cmp-server/config/plugin.yaml, subPath: plugin.yaml, readOnly: true}
          - {name: swell-tmp, mountPath: /tmp}
    volumes:
      - {name: swell-plugin, configMap: {name: swell-plugin}}
      - {name: swell-tmp, emptyDir: {}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: swell-plugin
  namespace: argocd
data:
  plugin.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ConfigManagementPlugin
    metadata:
      name: swell
    spec:
      generate:
        command: [swell, plugin, generate]
      parameters:
        static:
          - name: spec
            title: Spec file
            tooltip: One spec file in this folder. Without it, swell.yaml, or else the folder as a fleet.
          - name: restricted
            title: Restricted mode
            tooltip: Set to true for a tenant's spec. Needs cluster, project and destination.
          - name: cluster
            title: Cluster name
            tooltip: In restricted mode, the name that replaces the spec's own.
          - name: project
            title: Project
            tooltip: In restricted mode, the AppProject of every Application.
          - name: destination
            title: Destination
            tooltip: In restricted mode, the cluster that everything goes to, as its name in Argo CD or its server URL.
          - name: component
            title: Component
            tooltip: Set by Swell on the Application of a payload. Leave it empty on a root.
