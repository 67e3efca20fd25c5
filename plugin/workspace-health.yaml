# For a hub that runs Terraform Workspaces, as the AWS blueprints do. A merge patch for argocd-cm.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.tf.upbound.io_Workspace: |
    -- Health of a Terraform Workspace: Healthy only once its current variables are applied.
    -- Argo CD's own check calls a Workspace with no status Healthy, and it has none until its first apply ends.
    local function is(s, m) return {status = s, message = m} end
    local st, ready = obj.status or {}, false
    for _, c in ipairs(st.conditions or {}) do
      if c.type == "Synced" and c.status == "False" then return is("Degraded", c.message or c.reason) end
      if c.type == "Ready" then ready = c.status == "True" end
    end
    if not ready then return is("Progressing", "not applied yet") end
    local requested = (obj.spec.forProvider.varmap or {}).requested
    local applied = ((st.atProvider or {}).outputs or {}).requested
    if requested and applied and requested ~= applied then return is("Progressing", "applying new variables") end
    return is("Healthy", "")
