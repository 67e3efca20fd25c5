apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: calico-crds}
spec:
  description: Calico's CRDs, from 3.32
  asOf: "2026-08-22"
  chart: {repoURL: "https://docs.tigera.io/calico/charts", name: crd.projectcalico.org.v1, source: address}
  version: v3.32.1
  namespace: tigera-operator
  protect: true
  podless: true
  defaults:
    - {syncOptions: [ServerSideApply=true]}
  releases:
    - {from: v3.32.0, latest: v3.32.1, app: v3.32.0, appLatest: v3.32.1, source: chart}
  provides:
    - {api: operator.tigera.io/v1, kinds: [APIServer, GatewayAPI, Goldmane, ImageSet, Installation, Istio, ManagementClusterConnection, TigeraStatus, Whisker], source: templates}
    - {api: crd.projectcalico.org/v1, source: address}
    - {api: policy.networking.k8s.io/v1alpha2, kinds: [ClusterNetworkPolicy], edition: 3, source: templates}
  traps:
    - when: {version: ">=3.32.0", not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}}
      reason: has an Installation CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: "https://github.com/projectcalico/calico/tree/v3.32.1/charts/crd.projectcalico.org.v1"
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - security advisories
  sources:
    chart: https://github.com/projectcalico/calico/blob/v3.32.1/charts/crd.projectcalico.org.v1/Chart.yaml
    templates: https://github.com/projectcalico/calico/tree/v3.32.1/charts/crd.projectcalico.org.v1
    address: https://github.com/projectcalico/calico/blob/v3.32.1/charts/tigera-operator/README.md
