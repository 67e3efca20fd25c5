apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: calico}
spec:
  description: Pod network and network policy, by the Tigera operator
  asOf: "2026-08-22"
  chart: {repoURL: "https://docs.tigera.io/calico/charts", name: tigera-operator, source: readme}
  version: v3.32.1
  namespace: tigera-operator
  protect: true
  singleton: true
  podNetwork: true
  defaults:
    - {syncOptions: [ServerSideApply=true]}
  chartDefaults:
    installation: {enabled: true}
    apiServer: {enabled: true}
  releases:
    - {from: v3.28.0, latest: v3.28.5, app: v3.28.0, appLatest: v3.28.5, eol: "2025-05-05", source: [chart, eol]}
    - {from: v3.29.0, latest: v3.29.7, app: v3.29.0, appLatest: v3.29.7, eol: "2025-10-21", source: [chart, eol]}
    - {from: v3.30.0, latest: v3.30.7, app: v3.30.0, appLatest: v3.30.7, eol: "2026-04-30", source: [chart, eol]}
    - {from: v3.31.0, latest: v3.31.7, app: v3.31.0, appLatest: v3.31.7, source: chart}
    - {from: v3.32.0, latest: v3.32.1, app: v3.32.0, appLatest: v3.32.1, source: chart}
  provides:
    - {api: operator.tigera.io/v1, kinds: [APIServer, ImageSet, Installation, TigeraStatus], versions: "<3.32.0", when: {skipCrds: false}, source: "https://github.com/projectcalico/calico/tree/v3.31.7/charts/tigera-operator"}
    - {api: operator.tigera.io/v1, kinds: [GatewayAPI, Goldmane, ManagementClusterConnection, Whisker], versions: ">=3.30.0 <3.32.0", when: {skipCrds: false}, source: "https://github.com/projectcalico/calico/tree/v3.31.7/charts/tigera-operator"}
    - {api: crd.projectcalico.org/v1, versions: "<3.32.0", source: readme}
    - {api: projectcalico.org/v3, when: {values.apiServer.enabled: true}, source: readme}
    - {api: policy.networking.k8s.io/v1alpha1, kinds: [AdminNetworkPolicy], versions: ">=3.29.0 <3.32.0", when: {skipCrds: false}, edition: 3, source: "https://github.com/projectcalico/calico/tree/v3.29.0/charts/tigera-operator"}
    - {api: policy.networking.k8s.io/v1alpha1, kinds: [BaselineAdminNetworkPolicy], versions: ">=3.30.0 <3.32.0", when: {skipCrds: false}, edition: 3, source: "https://github.com/projectcalico/calico/tree/v3.30.0/charts/tigera-operator"}
  requires:
    - component: calico-crds
      api: operator.tigera.io/v1
      kinds: [Installation]
      when: {version: ">=3.32.0", values.installation.enabled: true}
      reason: from 3.32 the chart has no CRDs
      source: readme
  traps:
    - when: {version: ">=3.28.0 <3.32.0", skipCrds: false, not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}}
      reason: has an Installation CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: "https://github.com/projectcalico/calico/tree/v3.31.7/charts/tigera-operator"
  upgrade:
    - {at: 3.28.0, change: "objects of projectcalico.org/v3 get new UIDs, so remove owner references to them first", source: readme}
    - {at: 3.32.0, change: "the CRDs move to the chart crd.projectcalico.org.v1; install it first, and keep the old Application from pruning them", source: readme}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - security advisories
  sources:
    readme: https://github.com/projectcalico/calico/blob/v3.32.1/charts/tigera-operator/README.md
    chart: https://github.com/projectcalico/calico/blob/v3.32.1/charts/tigera-operator/Chart.yaml
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/calico.md
