apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.operator.cluster.x-k8s.io_CoreProvider: &provider |
    local function is(s, m) return {status = s, message = m} end
    local st, ready = obj.status or {}, false
    for _, c in ipairs(st.conditions or {}) do
      if c.type == "Ready" then
        ready = c.status == "True"
      elseif c.status == "False" and c.reason ~= "WaitingForCoreProviderReady" then
        return is("Degraded", c.message or c.reason)
      end
    end
    local seen = (st.observedGeneration or obj.metadata.generation) >= obj.metadata.generation
    local installed = not obj.spec.version or (st.installedVersion or obj.spec.version) == obj.spec.version
    if ready and seen and installed then return is("Healthy", "") end
    return is("Progressing", "waiting for the operator to install it")
  resource.customizations.health.operator.cluster.x-k8s.io_InfrastructureProvider: *provider
  # Argo CD's own check stays Healthy through an upgrade, so the nodes would not wait for the control plane.
  resource.customizations.health.controlplane.cluster.x-k8s.io_AWSManagedControlPlane: |
    local function is(s, m) return {status = s, message = m} end
    local st = obj.status or {}
    if st.failureMessage then return is("Degraded", st.failureMessage) end
    for _, c in ipairs(st.conditions or {}) do
      if c.status == "False" and c.severity == "Error" then return is("Degraded", c.message or c.reason) end
    end
    if not st.ready then return is("Progressing", "waiting for EKS") end
    local wanted, v = obj.spec.version, st.version
    if wanted and v and wanted ~= v and wanted ~= "v" .. v and wanted ~= v .. ".0" and wanted ~= "v" .. v .. ".0" then
      return is("Progressing", "EKS still runs " .. v)
    end
    return is("Healthy", "")
  resource.customizations.health.infrastructure.cluster.x-k8s.io_AWSManagedMachinePool: |
    local function is(s, m) return {status = s, message = m} end
    local st = obj.status or {}
    if st.failureMessage then return is("Degraded", st.failureMessage) end
    for _, c in ipairs(st.conditions or {}) do
      if c.status == "False" and c.severity == "Error" then return is("Degraded", c.message or c.reason) end
    end
    if st.ready then return is("Healthy", "") end
    return is("Progressing", "waiting for the node group")
