apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: argo-events}
spec:
  description: Triggers workflows and objects on events
  asOf: "2026-07-02"
  chart: {repoURL: "https://argoproj.github.io/argo-helm", name: argo-events, otherRepoURLs: ["oci://ghcr.io/argoproj/argo-helm"], source: address}
  version: 2.4.22
  protect: true
  chartDefaults:
    crds: {install: true}
  releases:
    - {from: 2.4.0, latest: 2.4.1, app: v1.8.0, appLatest: v1.8.1, source: index}
    - {from: 2.4.2, latest: 2.4.22, app: v1.9.0, appLatest: v1.9.10, source: index}
  provides:
    - {api: argoproj.io/v1alpha1, kinds: [EventBus, EventSource, Sensor], when: {values.crds.install: true}, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.controller.metrics.enabled: true, values.controller.metrics.serviceMonitor.enabled: true}, source: templates}
  advisories:
    - {id: CVE-2025-32445, severity: critical, summary: an EventSource or Sensor can gain privileged access to its node, appVersions: "<1.9.6", source: cve-2025-32445}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    index: https://github.com/argoproj/argo-helm/blob/c77d0b1727b595d9732ab9bad2f308c73da0416c/index.yaml
    templates: https://github.com/argoproj/argo-helm/tree/argo-events-2.4.22/charts/argo-events
    address: https://github.com/argoproj/argo-helm/blob/argo-events-2.4.22/README.md
    cve-2025-32445: https://github.com/CVEProject/cvelistV5/blob/60ae343c9c4567b1c06fca3b1890f591ed63fa58/cves/2025/32xxx/CVE-2025-32445.json
