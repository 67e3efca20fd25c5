# Waves wait only for what has a health check, and Argo CD ships none for Applications.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.argoproj.io_Application: |
    -- Health of a child Application: Healthy only once its current spec is compared, synced and healthy.
    local function same(a, b, exact)
      if not exact then -- status omits zero values
        if not a or a == "" then a = {} end
        if not b or b == "" then b = {} end
      end
      if type(a) ~= "table" or type(b) ~= "table" then return a == b end
      for k, v in pairs(a) do
        if not same(v, b[k], exact or k == "valuesObject") then return false end
      end
      for k, v in pairs(b) do
        if a[k] == nil and not same(nil, v, exact or k == "valuesObject") then return false end
      end
      return true
    end
    local function current(x)
      return x and same(obj.spec.source, x.source) and same(obj.spec.sources, x.sources)
    end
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
