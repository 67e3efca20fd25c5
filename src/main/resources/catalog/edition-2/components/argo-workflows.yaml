apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: argo-workflows}
spec:
  description: Runs workflows of containers
  asOf: "2026-07-02"
  chart: {repoURL: "https://argoproj.github.io/argo-helm", name: argo-workflows, otherRepoURLs: ["oci://ghcr.io/argoproj/argo-helm"], source: address}
  version: 1.0.18
  protect: true
  sampleValues: {crds: {full: false}}
  chartDefaults:
    crds: {install: true, full: true}
    server: {enabled: true}
  releases:
    - {from: 0.42.0, latest: 0.42.7, app: v3.5.10, appLatest: v3.5.12, eol: "2025-07-23", source: [index, eol]}
    - {from: 0.43.0, latest: 0.45.20, app: v3.6.0, appLatest: v3.6.10, eol: "2026-02-04", source: [index, eol]}
    - {from: 0.45.21, latest: 0.47.5, app: v3.7.0, appLatest: v3.7.11, eol: "2026-08-14", source: [index, eol]}
    - {from: 1.0.0, latest: 1.0.18, app: v4.0.2, appLatest: v4.0.6, source: index}
  provides:
    - {api: argoproj.io/v1alpha1, kinds: [ClusterWorkflowTemplate, CronWorkflow, Workflow, WorkflowArtifactGCTask, WorkflowEventBinding, WorkflowTaskResult, WorkflowTaskSet, WorkflowTemplate], when: {values.crds.install: true}, source: templates}
  requires:
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=0.47.0", values.server.enabled: true, values.server.httproute.enabled: true}, source: templates}
  upgrade:
    - at: 1.0.0
      change: "a hook Job now downloads the full CRDs from GitHub and applies them; crds.full: false keeps them in the chart"
      when: {values.crds.install: true, values.crds.full: true}
      source: readme
    - {at: 1.0.0, change: "by default the chart no longer has the CRD of ClusterWorkflowTemplate, CronWorkflow, Workflow, WorkflowArtifactGCTask, WorkflowEventBinding and 3 more; pruning a CRD deletes its objects", when: {values.crds.install: true, values.crds.full: true}, edition: 3, source: "https://github.com/argoproj/argo-helm/tree/argo-workflows-1.0.0/charts/argo-workflows"}
  advisories:
    - {id: CVE-2026-28229, severity: critical, summary: any client can read workflow templates, appVersions: "<3.7.11 || >=4.0.0 <4.0.2", source: cve-2026-28229}
    - {id: CVE-2026-42296, severity: high, summary: a Workflow can escape strict template referencing, appVersions: "<3.7.14 || >=4.0.0 <4.0.5", source: cve-2026-42296}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/argoproj/argo-helm/blob/af0a9310bacbaa4636018dfe22c801a6d33a5c43/charts/argo-workflows/README.md
    index: https://github.com/argoproj/argo-helm/blob/c77d0b1727b595d9732ab9bad2f308c73da0416c/index.yaml
    templates: https://github.com/argoproj/argo-helm/tree/argo-workflows-1.0.18/charts/argo-workflows
    address: https://github.com/argoproj/argo-helm/blob/argo-workflows-1.0.18/README.md
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/argo-workflows.md
    cve-2026-28229: https://github.com/CVEProject/cvelistV5/blob/3283894b2be4d0b5e5ebc01e3863744a25517576/cves/2026/28xxx/CVE-2026-28229.json
    cve-2026-42296: https://github.com/CVEProject/cvelistV5/blob/e28171de8be594a0575ded7cb613ae44ff99bd37/cves/2026/42xxx/CVE-2026-42296.json
