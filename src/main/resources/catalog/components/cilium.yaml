apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cilium}
spec:
  description: Pod networking and network policy with eBPF
  asOf: "2026-08-03"
  chart: {repoURL: "https://helm.cilium.io", name: cilium, source: cname}
  version: 1.20.0
  namespace: kube-system
  protect: true
  singleton: true
  podNetwork: true
  defaults:
    # The chart makes new certificates at each render, so Argo CD must keep the first.
    - syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - {kind: Secret, name: cilium-ca, jsonPointers: [/data]}
            - {kind: Secret, name: hubble-server-certs, jsonPointers: [/data]}
            - {kind: Secret, name: hubble-relay-client-certs, jsonPointers: [/data]}
  releases:
    - {from: 1.15.0, latest: 1.15.19, app: 1.15.0, appLatest: 1.15.19, kubeVersion: ">= 1.16.0-0", eol: "2025-07-29", source: [index, compat18, eol]}
    - {from: 1.16.0, latest: 1.16.19, app: 1.16.0, appLatest: 1.16.19, kubeVersion: ">= 1.21.0-0", eol: "2026-02-03", source: [index, compat18, eol]}
    - {from: 1.17.0, latest: 1.17.18, app: 1.17.0, appLatest: 1.17.18, kubeVersion: ">= 1.21.0-0", eol: "2026-07-29", source: [index, compat18, eol]}
    - {from: 1.18.0, latest: 1.18.12, app: 1.18.0, appLatest: 1.18.12, kubeVersion: ">= 1.21.0-0", supported: "1.30-1.33", source: [index, compat18, eol]}
    - {from: 1.19.0, latest: 1.19.6, app: 1.19.0, appLatest: 1.19.6, kubeVersion: ">= 1.21.0-0", source: [index, compat18, eol]}
    - {from: 1.20.0, latest: 1.20.0, app: 1.20.0, kubeVersion: ">= 1.21.0-0", source: [index, compat18, eol]}
  provides:
    - api: cilium.io/v2
      kinds: [CiliumNetworkPolicy, CiliumClusterwideNetworkPolicy, CiliumNode, CiliumEndpoint, CiliumIdentity, CiliumEnvoyConfig, CiliumLoadBalancerIPPool]
      partial: true
      source: [index, compat18]
    - {api: cilium.io/v2alpha1, source: index}
  conflicts:
    - component: gateway-api
      range: ">=1.5.0"
      when: {version: ">=1.19.1 <=1.19.3", values.gatewayAPI.enabled: true}
      severity: warning
      reason: "its operator is reported to crash, since it asks for TLSRoute v1alpha2, which the standard channel no longer serves"
      fix: "keep gateway-api below v1.5.0 while cilium is on this version"
      source: [tlsroute, tlsroute1191, tlsroute1193]
  classes:
    - {kind: IngressClass, name: cilium, when: {values.ingressController.enabled: true}, source: archive}
    - {kind: GatewayClass, name: cilium, when: {values.gatewayAPI.enabled: true}, source: archive}
    - {kind: GatewayController, name: io.cilium/gateway-controller, when: {values.gatewayAPI.enabled: true}, source: archive}
  upgrade:
    - {step: minor, newestPatch: true, strength: required, source: warning}
    - {downgrade: one-minor, source: warning}
  advisories:
    - id: CVE-2026-41520
      severity: high
      summary: "with WireGuard, cilium-bugtool's archive holds sensitive data"
      appVersions: "<1.17.15 || >=1.18.0 <1.18.9 || >=1.19.0 <1.19.3"
      edition: 2
      source: cve-2026-41520
  notes:
    - {text: "1.20 needs Linux 5.10 or later, or 4.18 on RHEL 8.10.", source: system}
    - {text: "The later patches 1.18.14 and 1.20.2 are tagged.", source: [compat18, warning]}
    - {text: "End-of-life dates come from endoflife.date.", source: eol}
  unknown:
    - tested Kubernetes minors for every line except 1.18
    - Gateway API version needed, and the first release after 1.19.3 that works with v1.5
    - Helm value changes
    - Argo CD settings
    - other advisories
  sources:
    index: https://github.com/cilium/charts/blob/009b5e9582173785abfdedb3fda7a26d85ab7aca/index.yaml
    cname: https://github.com/cilium/charts/blob/009b5e9582173785abfdedb3fda7a26d85ab7aca/CNAME
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/cilium.md
    compat18: https://github.com/cilium/cilium/blob/v1.18.14/Documentation/network/kubernetes/compatibility.rst
    warning: https://github.com/cilium/cilium/blob/v1.20.2/Documentation/operations/upgrade-warning.rst
    system: https://github.com/cilium/cilium/blob/v1.20.2/Documentation/operations/system_requirements.rst
    tlsroute: https://github.com/cilium/cilium/issues/45139
    tlsroute1191: https://github.com/cilium/cilium/issues/44920
    tlsroute1193: https://github.com/kubernetes-sigs/kubespray/issues/13222
    archive: https://github.com/cilium/charts/blob/009b5e9582173785abfdedb3fda7a26d85ab7aca/cilium-1.20.0.tgz
    cve-2026-41520: https://github.com/CVEProject/cvelistV5/blob/0dd45571f80cc754cbaf501ff4e18d5af338888d/cves/2026/41xxx/CVE-2026-41520.json
