apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  # Argo CD's own check for Crossplane resources calls one with no status Healthy, so no stage would wait.
  resource.customizations.health.core.akuity.crossplane.io_Instance: &managed |
    local function is(s, m) return {status = s, message = m} end
    local st, c = obj.status or {}, {}
    for _, condition in ipairs(st.conditions or {}) do c[condition.type] = condition end
    local ready, synced = c.Ready or {}, c.Synced or {}
    if synced.reason == "ReconcilePaused" then
      return is("Progressing", "paused by the annotation crossplane.io/paused")
    end
    if synced.status == "False" then return is("Degraded", synced.message or synced.reason) end
    if st.observedGeneration and st.observedGeneration < obj.metadata.generation then
      return is("Progressing", "the provider has not seen this spec yet")
    end
    if ready.status == "True" and synced.status == "True" then return is("Healthy", "") end
    local reported = ((st.atProvider or {}).healthStatus or {}).message
    return is("Progressing", reported or "waiting for the Akuity Platform to report it healthy")
  resource.customizations.health.core.akuity.crossplane.io_KargoInstance: *managed
  resource.customizations.health.core.akuity.crossplane.io_Cluster: *managed
  resource.customizations.health.core.akuity.crossplane.io_KargoAgent: *managed
  resource.customizations.health.core.akuity.crossplane.io_KargoDefaultShardAgent: *managed
  # Argo CD's own check calls a provider Degraded while it starts, and Healthy before an upgrade has begun.
  resource.customizations.health.pkg.crossplane.io_Provider: |
    local function is(s, m) return {status = s, message = m} end
    local st, c = obj.status or {}, {}
    for _, condition in ipairs(st.conditions or {}) do c[condition.type] = condition end
    local installed, healthy = c.Installed or {}, c.Healthy or {}
    local current = (st.currentIdentifier or obj.spec.package) == obj.spec.package
    if current and installed.status == "True" and healthy.status == "True" then return is("Healthy", "") end
    return is("Progressing", healthy.message or installed.message or "waiting for the package")
