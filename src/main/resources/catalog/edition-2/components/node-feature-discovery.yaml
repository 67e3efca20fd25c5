apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: node-feature-discovery}
spec:
  description: Labels nodes by their hardware
  asOf: "2026-07-30"
  chart: {repoURL: "https://kubernetes-sigs.github.io/node-feature-discovery/charts", name: node-feature-discovery, otherRepoURLs: ["oci://registry.k8s.io/nfd/charts"], source: [readme, address]}
  version: 0.19.0
  protect: true
  releases:
    - {from: 0.15.0, latest: 0.15.7, app: v0.15.0, appLatest: v0.15.7, source: index}
    - {from: 0.16.0, latest: 0.16.9, app: v0.16.0, appLatest: v0.16.9, source: index}
    - {from: 0.17.0, latest: 0.17.4, app: v0.17.0, appLatest: v0.17.4, source: index}
    - {from: 0.18.0, latest: 0.18.3, app: v0.18.0, appLatest: v0.18.3, source: index}
    - {from: 0.19.0, latest: 0.19.0, app: v0.19.0, source: index}
  provides:
    - {api: nfd.k8s-sigs.io/v1alpha1, kinds: [NodeFeature, NodeFeatureRule], when: {skipCrds: false}, source: templates}
    - {api: nfd.k8s-sigs.io/v1alpha1, kinds: [NodeFeatureGroup], versions: ">=0.16.0", when: {skipCrds: false}, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.prometheus.enable: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/deployment/helm/node-feature-discovery/README.md
    index: https://github.com/kubernetes-sigs/node-feature-discovery/blob/78ecc1e067ebfce24ca0e23814106f4e19404f04/charts/index.yaml
    templates: https://github.com/kubernetes-sigs/node-feature-discovery/tree/v0.19.0/deployment/helm/node-feature-discovery
    address: https://github.com/kubernetes-sigs/node-feature-discovery/blob/v0.19.0/README.md
