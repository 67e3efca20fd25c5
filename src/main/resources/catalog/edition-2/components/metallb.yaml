apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: metallb}
spec:
  description: Addresses for LoadBalancer Services on bare metal
  asOf: "2026-07-19"
  chart: {repoURL: "https://metallb.github.io/metallb", name: metallb, source: install}
  published:
    - repoURL: https://github.com/metallb/metallb
      paths: [config/native, config/manifests/metallb-native.yaml, config/manifests/metallb-frr.yaml, config/manifests/metallb-frr-k8s.yaml]
      source: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/website/content/installation/_index.md
  version: 0.16.1
  namespace: metallb-system
  protect: true
  defaults:
    # The speaker needs the host's network, and the controller writes its own CA into the CRD of BGPPeer.
    - patch:
        spec:
          syncPolicy:
            managedNamespaceMetadata:
              labels: {pod-security.kubernetes.io/enforce: privileged}
          ignoreDifferences:
            - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, jsonPointers: [/spec/conversion/webhook/clientConfig/caBundle]}
  chartDefaults:
    crds: {enabled: true}
  releases:
    - {from: 0.13.9, latest: 0.13.12, app: v0.13.9, appLatest: v0.13.12, kubeVersion: ">= 1.19.0-0", source: chart}
    - {from: 0.14.2, latest: 0.14.9, app: v0.14.2, appLatest: v0.14.9, kubeVersion: ">= 1.19.0-0", source: chart}
    - {from: 0.15.0, latest: 0.15.3, app: v0.15.0, appLatest: v0.15.3, kubeVersion: ">= 1.19.0-0", source: chart}
    - {from: 0.16.0, latest: 0.16.1, app: v0.16.0, appLatest: v0.16.1, kubeVersion: ">= 1.19.0-0", source: chart}
  provides:
    - {api: metallb.io/v1beta1, kinds: [BFDProfile, BGPAdvertisement, BGPPeer, Community, IPAddressPool, L2Advertisement], when: &crds {values.crds.enabled: true}, source: crds}
    - {api: metallb.io/v1beta2, kinds: [BGPPeer], when: *crds, source: crds}
    - {api: metallb.io/v1beta1, kinds: [AddressPool], versions: "<0.14.3", when: *crds, source: notes}
    - {api: metallb.io/v1beta1, kinds: [ServiceL2Status], versions: ">=0.14.4", when: {values.crds.enabled: true}, edition: 3, source: crds}
    - {api: metallb.io/v1beta1, kinds: [ServiceBGPStatus], versions: ">=0.15.0", when: {values.crds.enabled: true}, edition: 3, source: crds}
    - {api: metallb.io/v1beta1, kinds: [ConfigurationState], versions: ">=0.15.3", when: {values.crds.enabled: true}, edition: 3, source: crds}
    - {api: metallb.io/v1alpha1, kinds: [AddressPool], versions: "<0.14.3", when: {values.crds.enabled: true}, edition: 3, source: "https://github.com/metallb/metallb/tree/v0.14.2/charts/metallb"}
    - {api: frrk8s.metallb.io/v1beta1, kinds: [FRRConfiguration, FRRNodeState], versions: ">=0.14.2", when: {any: [{values.frrk8s.enabled: true}, {version: ">=0.16.0", not: {values.frrk8s.enabled: {set: true}}}]}, edition: 3, source: frr-k8s}
    - {api: frrk8s.metallb.io/v1beta1, kinds: [BGPSessionState], versions: ">=0.15.0", when: {any: [{values.frrk8s.enabled: true}, {version: ">=0.16.0", not: {values.frrk8s.enabled: {set: true}}}]}, edition: 3, source: frr-k8s}
    - {api: frrk8s.metallb.io/v1beta1, kinds: [FRRK8sConfiguration], versions: ">=0.16.0", when: {any: [{values.frrk8s.enabled: true}, {version: ">=0.16.0", not: {values.frrk8s.enabled: {set: true}}}]}, edition: 3, source: frr-k8s}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.prometheus.serviceMonitor.enabled: true}, source: templates}
  traps:
    - when: {version: ">=0.13.0", values.configInline: true}
      reason: does not render with configInline
      fix: write IPAddressPool and L2Advertisement objects instead, or add metallb-addresses
      source: templates
    - when: {version: ">=0.16.1", values.prometheus.serviceMonitor.enabled: true, values.prometheus.podMonitor.enabled: true}
      reason: does not render with both a ServiceMonitor and a PodMonitor
      fix: switch one of them off
      source: templates
  platforms: {only: [bare-metal], reason: "the networks of AWS, Azure and Google Cloud carry neither its ARP nor its BGP announcements", source: clouds}
  upgrade:
    - {at: 0.14.2, change: AddressPool objects are no longer read; write IPAddressPools first, source: notes}
    - {at: 0.16.0, change: "BGP moves to FRR-K8s by default, and metrics are served only over HTTPS", source: notes}
    - {at: 0.14.3, change: "by default the chart no longer has the CRD of AddressPool; pruning a CRD deletes its objects", when: {values.crds.enabled: true}, edition: 3, source: "https://github.com/metallb/metallb/tree/v0.14.3/charts/metallb"}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
  sources:
    install: https://github.com/metallb/metallb/blob/v0.16.1/website/content/installation/_index.md
    clouds: https://github.com/metallb/metallb/blob/v0.16.1/website/content/installation/clouds.md
    notes: https://github.com/metallb/metallb/blob/v0.16.1/website/content/release-notes/_index.md
    chart: https://github.com/metallb/metallb/blob/metallb-chart-0.16.1/charts/metallb/Chart.yaml
    crds: https://github.com/metallb/metallb/blob/metallb-chart-0.16.1/charts/metallb/charts/crds/templates/crds.yaml
    templates: https://github.com/metallb/metallb/tree/metallb-chart-0.16.1/charts/metallb/templates
    frr-k8s: https://github.com/metallb/frr-k8s/tree/frr-k8s-chart-0.0.25/charts/frr-k8s
