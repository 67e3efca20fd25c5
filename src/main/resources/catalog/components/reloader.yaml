apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: reloader}
spec:
  description: Restarts workloads when their ConfigMaps or Secrets change
  asOf: "2026-08-10"
  chart: {repoURL: "https://stakater.github.io/stakater-charts", name: reloader, otherRepoURLs: ["oci://ghcr.io/stakater/charts"], source: [readme, publish]}
  published:
    - repoURL: https://github.com/stakater/Reloader
      paths: [deployments/kubernetes, deployments/kubernetes/reloader.yaml]
      form: app-manifests
      source: https://github.com/stakater/Reloader/blob/655a2b3814baadb69d3d1e105242d6cc8875d7cb/README.md
  version: 2.2.16
  defaults:
    - values: {reloader: {reloadStrategy: annotations}}
  releases:
    - {from: 0.0.1, latest: v0.0.129, appLatest: v0.0.129, supported: ">=1.9", source: [index, chartnew, readme]}
    - {from: v1.0.1, latest: 1.0.121, app: v1.0.1, appLatest: v1.0.121, source: [index, chartnew, readme]}
    - {from: 1.1.0, latest: 1.1.0, app: v1.1.0, supported: ">=1.19", source: [index, chartnew, readme]}
    - {from: 1.2.0, latest: 1.2.1, app: v1.2.0, appLatest: v1.2.1, supported: ">=1.19", source: [index, chartnew, readme]}
    - {from: 1.3.0, latest: 1.3.0, app: v1.3.0, supported: ">=1.19", source: [index, chartnew, readme]}
    - {from: 2.0.0, latest: 2.0.0, app: v1.3.0, supported: ">=1.19", source: [index, chartnew, readme]}
    - {from: 2.1.0, latest: 2.1.5, app: v1.4.0, appLatest: v1.4.5, supported: ">=1.19", source: [index, chartnew, readme]}
    - {from: 2.2.0, latest: 2.2.16, app: v1.4.6, appLatest: v1.4.21, supported: ">=1.19", source: [index, chartnew, readme]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.reloader.podMonitor.enabled: true}, source: templates}
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {values.reloader.serviceMonitor.enabled: true}
      severity: warning
      reason: the chart silently leaves the ServiceMonitor out while the API is absent
      source: templates
  upgrade:
    - {avoid: ">=2.1.0 <2.1.2", reason: "an immutable field changes, and 2.1.2 changes it back: spec.selector of the Deployment reloader-reloader", edition: 3, source: "https://github.com/stakater/Reloader/tree/e913848a137e73e26e625a6b72c8491f88c16126/deployments/kubernetes/chart/reloader"}
  notes:
    - {text: "Versions of the 1.0 line start with v up to v1.0.26 and drop it from 1.0.27; v1.0.86, v1.0.89, v1.0.110 and v1.0.112 are also published with it.", source: index}
    - {text: "The oldest supported Kubernetes moves from 1.9 (as at v1.0.10) to 1.19 within the 1.0 line.", source: [readme10, readme, chart]}
    - {text: "Upstream advises the annotations reload strategy under Argo CD, to avoid drift.", source: [readme, values]}
    - {text: "reloader.watchGlobally is on by default, and reloader.isArgoRollouts is off.", source: values}
    - {text: "It has no CRDs, so server-side apply is not needed.", source: templates}
  unknown:
    - upper Kubernetes bound
    - upgrade or downgrade rules
    - reason for the 2.0.0 major
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/stakater/Reloader/blob/v1.0.10/deployments/kubernetes/chart/reloader/Chart.yaml
    chartnew: https://github.com/stakater/Reloader/blob/chart-v2.2.16/deployments/kubernetes/chart/reloader/Chart.yaml
    values: https://github.com/stakater/Reloader/blob/v1.0.10/deployments/kubernetes/chart/reloader/values.yaml
    templates: https://github.com/stakater/Reloader/tree/v1.0.10/deployments/kubernetes/chart/reloader/templates
    readme10: https://github.com/stakater/Reloader/blob/v1.0.10/README.md
    readme: https://github.com/stakater/Reloader/blob/655a2b3814baadb69d3d1e105242d6cc8875d7cb/README.md
    publish: https://github.com/stakater/Reloader/blob/655a2b3814baadb69d3d1e105242d6cc8875d7cb/.github/workflows/push-helm-chart.yaml
    index: https://github.com/stakater/stakater-charts/blob/9cd9f64e9964067ed11e1003229212cbbf2ff483/docs/index.yaml
