# Waves wait only for what has a health check, and Argo CD ships none for Applications.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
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
