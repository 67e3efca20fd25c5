apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: loki}
spec:
  description: Stores and queries logs
  asOf: "2026-08-20"
  chart: {repoURL: "https://grafana-community.github.io/helm-charts", name: loki, otherRepoURLs: ["oci://ghcr.io/grafana-community/helm-charts"], source: readme}
  version: 18.11.0
  protect: true
  sampleValues: {loki: {useTestSchema: true, storage: {bucketNames: {chunks: chunks, ruler: ruler, admin: admin}}}}
  chartDefaults:
    gateway: {enabled: true}
  releases:
    - {from: 6.11.0, latest: 6.16.0, app: 3.1.1, eol: "2024-11-19", source: [index, eol]}
    - {from: 6.18.0, latest: 6.20.0, app: 3.2.0, eol: "2025-02-12", source: [index, eol]}
    - {from: 6.21.0, latest: 6.25.1, app: 3.3.0, appLatest: 3.3.2, eol: "2025-04-17", source: [index, eol]}
    - {from: 6.26.0, latest: 6.29.0, app: 3.4.0, appLatest: 3.4.2, eol: "2025-11-17", source: [index, eol]}
    - {from: 6.30.0, latest: 6.46.0, app: 3.5.0, appLatest: 3.5.7, eol: "2026-03-26", source: [index, eol]}
    - {from: 6.48.0, latest: 6.57.0, app: 3.6.2, appLatest: 3.6.7, source: index}
    - {from: 7.0.0, latest: 7.0.0, app: 3.6.7, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 8.0.0, latest: 8.1.3, app: 3.6.7, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 9.0.0, latest: 9.3.1, app: 3.6.7, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 9.3.2, latest: 9.5.13, app: 3.7.1, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 10.0.0, latest: 10.2.2, app: 3.7.1, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 11.0.0, latest: 11.7.0, app: 3.7.1, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 12.0.0, latest: 12.0.0, app: 3.7.1, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 13.0.0, latest: 13.7.2, app: 3.7.1, appLatest: 3.7.2, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 14.0.0, latest: 14.2.1, app: 3.7.2, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 15.0.0, latest: 15.0.1, app: 3.7.2, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 16.0.0, latest: 16.1.1, app: 3.7.2, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 17.0.0, latest: 17.4.11, app: 3.7.2, kubeVersion: ">=1.25.0-0", source: index}
    - {from: 18.0.0, latest: 18.11.0, app: 3.7.2, appLatest: 3.7.6, kubeVersion: ">=1.25.0-0", source: index}
  requires:
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=11.7.0", values.gateway.enabled: true, values.gateway.route.main.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=11.7.0", values.route.main.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {version: ">=18.0.0", values.monitoring.serviceMonitor.enabled: true}, source: templates}
  retiredAddresses:
    - repository: "https://grafana.github.io/helm-charts"
      charts: [loki]
      use: "https://grafana-community.github.io/helm-charts"
      reason: after 6.55.0 the chart here is kept only for Grafana Enterprise Logs
      source: "https://github.com/grafana/loki/blob/helm-loki-7.3.0/production/helm/loki/README.md"
  upgrade:
    - {at: 8.0.0, change: support for Grafana Enterprise Logs is removed, source: readme}
    - {at: 9.0.0, change: "monitoring.selfMonitoring is removed, and the canary has its tenant elsewhere", source: readme}
    - {at: 10.0.0, change: indexGateway.persistence.inMemory gives way to dataVolumeParameters, source: readme}
    - {at: 11.0.0, change: "read.legacyReadTarget is removed, so a simple scalable deployment needs a backend", source: readme}
    - {at: 12.0.0, change: "deploymentMode now defaults to Monolithic; set it if you relied on the default", when: {values.deploymentMode: false}, source: readme}
    - {at: 13.0.0, change: the values for ephemeral volumes are flattened, source: readme}
    - {at: 14.0.0, change: "a registry that is set is now put before every repository, even one that names a host", source: readme}
    - {at: 15.0.0, change: Cilium's network policies are removed from the chart, source: readme}
    - {at: 16.0.0, change: the canary no longer takes the settings of Loki's pods, source: readme}
    - {at: 17.0.0, change: "the bundled MinIO is deprecated, and by default fails the render", when: {values.minio.enabled: true}, source: readme}
    - {at: 18.0.0, change: "the values under monitoring are restructured, and the cluster label becomes app_instance", source: readme}
  advisories:
    - {id: CVE-2026-21726, severity: moderate, summary: files can be read through the ruler API, appVersions: ">=2.3.0 <3.5.9", source: cve-2026-21726}
  notes:
    - {text: "The newest chart does not render until loki.storage.bucketNames, or other storage, is set.", source: templates}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/grafana-community/helm-charts/blob/3386a1156177c6bcd7fdb1ad4c6b1dda094296e0/charts/loki/README.md
    index: https://github.com/grafana-community/helm-charts/blob/9ab78dc8a0376c610b740276b2bd0bf1d4a8c3e3/index.yaml
    templates: https://github.com/grafana-community/helm-charts/tree/loki-18.11.0/charts/loki
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/grafana-loki.md
    cve-2026-21726: https://github.com/CVEProject/cvelistV5/blob/20b5f3545b1eb239e15e51d3d235e1f02025cd75/cves/2026/21xxx/CVE-2026-21726.json
