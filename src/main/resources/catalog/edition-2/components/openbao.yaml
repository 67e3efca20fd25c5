apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: openbao}
spec:
  description: Stores secrets
  asOf: "2026-08-20"
  chart: {repoURL: "https://openbao.github.io/openbao-helm", name: openbao, otherRepoURLs: ["oci://ghcr.io/openbao/charts"], source: address}
  version: 0.29.2
  protect: true
  releases:
    - {from: 0.5.0, latest: 0.6.0, app: v2.0.1, appLatest: v2.0.2, kubeVersion: ">= 1.27.0-0", eol: "2024-11-30", source: [index, eol]}
    - {from: 0.7.0, latest: 0.7.0, app: v2.1.0, kubeVersion: ">= 1.27.0-0", eol: "2025-03-06", source: [index, eol]}
    - {from: 0.8.0, latest: 0.8.1, app: v2.1.1, kubeVersion: ">= 1.30.0", eol: "2025-03-06", source: [index, eol]}
    - {from: 0.9.0, latest: 0.10.0, app: v2.2.0, kubeVersion: ">= 1.30.0", eol: "2025-06-26", source: [index, eol]}
    - {from: 0.10.1, latest: 0.15.1, app: v2.2.0, appLatest: v2.2.2, kubeVersion: ">= 1.30.0-0", eol: "2025-06-26", source: [index, eol]}
    - {from: 0.16.0, latest: 0.16.4, app: v2.3.1, appLatest: v2.3.2, kubeVersion: ">= 1.30.0-0", eol: "2025-08-29", source: [index, eol]}
    - {from: 0.17.0, latest: 0.24.1, app: v2.4.0, appLatest: v2.4.4, kubeVersion: ">= 1.30.0-0", eol: "2026-02-05", source: [index, eol]}
    - {from: 0.25.0, latest: 0.28.4, app: v2.5.0, appLatest: v2.5.5, kubeVersion: ">= 1.30.0-0", eol: "2026-07-14", source: [index, eol]}
    - {from: 0.28.5, latest: 0.29.2, app: v2.6.0, appLatest: v2.6.2, kubeVersion: ">= 1.30.0-0", source: index}
  requires:
    - {api: gateway.networking.k8s.io/v1alpha3, kinds: [TLSRoute], when: {version: ">=0.21.0", values.server.gateway.tlsRoute.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=0.24.0", values.server.gateway.httpRoute.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serverTelemetry.serviceMonitor.enabled: true}, source: templates}
  upgrade:
    - {at: 0.20.0, change: "with the chart's defaults an immutable field changes, so the object must be recreated: spec.podManagementPolicy of the StatefulSet openbao", when: {values.server.podManagementPolicy: false}, edition: 3, source: "https://github.com/openbao/openbao-helm/tree/openbao-0.20.0/charts/openbao"}
  advisories:
    - {id: CVE-2025-54997, severity: critical, summary: a privileged operator can run code on the host, appVersions: "<2.3.2", source: cve-2025-54997}
    - {id: CVE-2025-64761, severity: high, summary: a privileged operator can become root through identity groups, appVersions: "<2.4.4", source: cve-2025-64761}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    index: https://github.com/openbao/openbao-helm/blob/d71b4ee6170c3b32e590e7881479cc73fb2ef2a9/index.yaml
    templates: https://github.com/openbao/openbao-helm/tree/openbao-0.29.2/charts/openbao
    address: https://github.com/openbao/openbao-helm/blob/openbao-0.29.2/README.md
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/openbao.md
    cve-2025-54997: https://github.com/CVEProject/cvelistV5/blob/9e3df8dcad8ac6d2ad0db039cf65560f399b6e3f/cves/2025/54xxx/CVE-2025-54997.json
    cve-2025-64761: https://github.com/CVEProject/cvelistV5/blob/30feaba964c1dfcd937ce7d15c545bb8e6ae0833/cves/2025/64xxx/CVE-2025-64761.json
