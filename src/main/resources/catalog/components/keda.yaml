apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: keda}
spec:
  description: Scales workloads on events
  asOf: "2026-08-13"
  chart: {repoURL: "https://kedacore.github.io/charts", name: keda, source: readme}
  version: 2.20.2
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
  chartDefaults:
    crds: {install: true}
  releases:
    - {from: 2.14.0, latest: 2.14.3, app: 2.14.0, appLatest: 2.14.1, kubeVersion: ">=v1.23.0-0", supported: "1.27-1.29", source: [chart, cluster]}
    - {from: 2.15.1, latest: 2.15.2, app: 2.15.1, kubeVersion: ">=v1.23.0-0", supported: "1.28-1.30", source: [chart, cluster]}
    - {from: 2.16.0, latest: 2.16.1, app: 2.16.0, appLatest: 2.16.1, kubeVersion: ">=v1.23.0-0", supported: "1.29-1.31", source: [chart, cluster]}
    - {from: 2.17.0, latest: 2.17.2, app: 2.17.0, appLatest: 2.17.2, kubeVersion: ">=v1.23.0-0", supported: "1.30-1.32", source: [chart, cluster]}
    - {from: 2.18.0, latest: 2.18.3, app: 2.18.0, appLatest: 2.18.3, kubeVersion: ">=v1.23.0-0", supported: "1.31-1.33", source: [chart, cluster]}
    - {from: 2.19.0, latest: 2.19.0, app: 2.19.0, kubeVersion: ">=v1.23.0-0", supported: "1.32-1.34", source: [chart, cluster]}
    - {from: 2.20.0, latest: 2.20.2, app: 2.20.0, appLatest: 2.20.2, kubeVersion: ">=v1.23.0-0", supported: "1.33-1.35", source: [chart, cluster]}
  provides:
    - {api: keda.sh/v1alpha1, kinds: [ScaledObject, ScaledJob, TriggerAuthentication, ClusterTriggerAuthentication], when: &crds {values.crds.install: true}, source: [templates, values]}
    - {api: eventing.keda.sh/v1alpha1, kinds: [CloudEventSource], when: *crds, source: templates}
    - {api: eventing.keda.sh/v1alpha1, kinds: [ClusterCloudEventSource], versions: ">=2.16.0", when: *crds, source: templates}
    - {api: external.metrics.k8s.io/v1beta1, exclusive: true, source: [cluster, templates]}
  requires:
    - {api: cert-manager.io/v1, kinds: [Certificate], when: {values.certificates.certManager.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.prometheus.operator.enabled: true, values.prometheus.operator.podMonitor.enabled: true}, source: templates}
  traps:
    - when:
        values.crds.install: true
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has a ScaledJob CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: templates
  advisories:
    - id: CVE-2025-68476
      summary: arbitrary file read through Vault authentication
      appVersions: "<2.17.3 || >=2.18.0 <2.18.3"
      source: cve-2025-68476
  unknown:
    - skip or downgrade rules
    - end-of-life dates
    - what monitor switches other than prometheus.operator.podMonitor need
  sources:
    readme: https://github.com/kedacore/charts/blob/1444d00d90d7668cf7f53f270777d039371d90d0/README.md
    chart: https://github.com/kedacore/charts/blob/v2.20.2/keda/Chart.yaml
    values: https://github.com/kedacore/charts/blob/1444d00d90d7668cf7f53f270777d039371d90d0/keda/values.yaml
    templates: https://github.com/kedacore/charts/tree/1444d00d90d7668cf7f53f270777d039371d90d0/keda/templates
    cluster: https://github.com/kedacore/keda-docs/blob/a55c5d345e2cbd9923ab4936f1cabc2a17e9abac/content/docs/2.21/operate/cluster.md
    cve-2025-68476: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2025-4257.yaml
