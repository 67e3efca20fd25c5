apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: opentelemetry-operator}
spec:
  description: Runs OpenTelemetry collectors and instruments workloads
  asOf: "2026-08-20"
  chart: {repoURL: "https://open-telemetry.github.io/opentelemetry-helm-charts", name: opentelemetry-operator, source: address}
  version: 0.122.0
  protect: true
  sampleValues: {manager: {collectorImage: {repository: collector}, featureGatesMap: {operator.clusterobservability: true}}}
  chartDefaults:
    admissionWebhooks: {create: true, certManager: {enabled: true}}
    crds: {create: true}
  releases:
    - {from: 0.68.0, latest: 0.68.3, app: 0.107.0, source: index}
    - {from: 0.69.0, latest: 0.69.0, app: 0.108.0, source: index}
    - {from: 0.70.0, latest: 0.70.0, app: 0.109.0, source: index}
    - {from: 0.71.0, latest: 0.71.3, app: 0.110.0, source: index}
    - {from: 0.72.0, latest: 0.72.0, app: 0.111.0, source: index}
    - {from: 0.73.0, latest: 0.73.0, app: 0.112.0, source: index}
    - {from: 0.74.0, latest: 0.74.3, app: 0.113.0, source: index}
    - {from: 0.75.0, latest: 0.75.1, app: 0.114.1, source: index}
    - {from: 0.76.0, latest: 0.76.0, app: 0.115.0, source: index}
    - {from: 0.77.0, latest: 0.78.2, app: 0.116.0, source: index}
    - {from: 0.79.0, latest: 0.80.2, app: 0.117.0, source: index}
    - {from: 0.81.0, latest: 0.81.1, app: 0.118.0, source: index}
    - {from: 0.82.0, latest: 0.82.2, app: 0.119.0, source: index}
    - {from: 0.83.0, latest: 0.84.2, app: 0.120.0, source: index}
    - {from: 0.85.0, latest: 0.85.0, app: 0.121.0, source: index}
    - {from: 0.86.0, latest: 0.86.4, app: 0.122.0, source: index}
    - {from: 0.87.0, latest: 0.87.0, app: 0.123.0, source: index}
    - {from: 0.88.0, latest: 0.88.7, app: 0.124.0, source: index}
    - {from: 0.89.0, latest: 0.89.0, app: 0.125.0, source: index}
    - {from: 0.90.0, latest: 0.90.4, app: 0.126.0, source: index}
    - {from: 0.91.0, latest: 0.91.1, app: 0.127.0, source: index}
    - {from: 0.92.0, latest: 0.92.5, app: 0.129.1, source: index}
    - {from: 0.93.0, latest: 0.93.1, app: 0.131.0, source: index}
    - {from: 0.94.2, latest: 0.94.2, app: 0.132.0, source: index}
    - {from: 0.95.0, latest: 0.95.3, app: 0.134.0, source: index}
    - {from: 0.96.0, latest: 0.96.0, app: 0.135.0, source: index}
    - {from: 0.97.0, latest: 0.97.1, app: 0.136.0, source: index}
    - {from: 0.98.0, latest: 0.98.0, app: 0.137.0, source: index}
    - {from: 0.99.0, latest: 0.99.2, app: 0.138.0, source: index}
    - {from: 0.100.0, latest: 0.100.0, app: 0.139.0, source: index}
    - {from: 0.101.0, latest: 0.101.0, app: 0.140.0, source: index}
    - {from: 0.102.0, latest: 0.102.0, app: 0.141.0, source: index}
    - {from: 0.103.0, latest: 0.103.0, app: 0.142.0, source: index}
    - {from: 0.104.0, latest: 0.104.0, app: 0.143.0, source: index}
    - {from: 0.105.0, latest: 0.105.1, app: 0.144.0, source: index}
    - {from: 0.106.0, latest: 0.106.0, app: 0.145.0, source: index}
    - {from: 0.107.0, latest: 0.107.2, app: 0.146.0, source: index}
    - {from: 0.108.0, latest: 0.108.0, app: 0.147.0, source: index}
    - {from: 0.109.0, latest: 0.110.0, app: 0.148.0, source: index}
    - {from: 0.111.0, latest: 0.111.0, app: 0.149.0, source: index}
    - {from: 0.112.0, latest: 0.112.2, app: 0.150.0, source: index}
    - {from: 0.113.0, latest: 0.113.2, app: 0.151.0, source: index}
    - {from: 0.114.0, latest: 0.114.1, app: 0.152.0, source: index}
    - {from: 0.115.0, latest: 0.118.0, app: 0.153.0, source: index}
    - {from: 0.119.0, latest: 0.119.0, app: 0.154.0, source: index}
    - {from: 0.120.0, latest: 0.120.3, app: 0.156.0, source: index}
    - {from: 0.121.0, latest: 0.121.0, app: 0.157.0, source: index}
    - {from: 0.122.0, latest: 0.122.0, app: 0.158.0, source: index}
  provides:
    - {api: opentelemetry.io/v1alpha1, kinds: [ClusterObservability], versions: ">=0.117.0", when: {values.crds.create: true}, source: templates}
    - {api: opentelemetry.io/v1alpha1, kinds: [Instrumentation, OpAMPBridge, OpenTelemetryCollector], when: {values.crds.create: true}, source: templates}
    - {api: opentelemetry.io/v1alpha1, kinds: [TargetAllocator], versions: ">=0.81.0", when: {values.crds.create: true}, source: templates}
    - {api: opentelemetry.io/v1beta1, kinds: [OpenTelemetryCollector], when: {values.crds.create: true}, source: templates}
  requires:
    - component: cert-manager
      api: cert-manager.io/v1
      kinds: [Certificate, Issuer]
      when: {values.admissionWebhooks.create: true, values.admissionWebhooks.certManager.enabled: true}
      source: templates
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.manager.serviceMonitor.enabled: true}, source: templates}
  traps:
    - when: {version: ">=0.116.0", values.manager.featureGates: true}
      reason: "has no manager.featureGates, and its schema refuses it"
      fix: move each gate to manager.featureGatesMap
      source: upgrading
  upgrade:
    - {at: 0.80.0, change: the manager's default requests and limits are removed, source: upgrading}
    - {at: 0.85.0, change: the feature gate operator.observability.prometheus may no longer be set, when: {values.manager.featureGatesMap: true}, source: upgrading}
    - {at: 0.110.0, change: "kube-rbac-proxy is removed, and the manager guards its metrics itself", source: upgrading}
  advisories:
    - {id: CVE-2026-47701, severity: high, summary: "with the target allocator, a ServiceMonitor can leak the collector's token", appVersions: "<0.152.0", source: cve-2026-47701}
  notes:
    - {text: "The CRD of ClusterObservability is installed only with operator.clusterobservability in manager.featureGatesMap.", source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    index: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/a13f64d6ca109e813874a00793b351157599f13d/index.yaml
    templates: https://github.com/open-telemetry/opentelemetry-helm-charts/tree/opentelemetry-operator-0.122.0/charts/opentelemetry-operator
    upgrading: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/dd5665c06f376c00a5e2147aa84b70c3d105ecfb/charts/opentelemetry-operator/UPGRADING.md
    address: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-operator-0.122.0/README.md
    cve-2026-47701: https://github.com/CVEProject/cvelistV5/blob/8d64494cdbbef0931ffac25ab3741a42d337c70d/cves/2026/47xxx/CVE-2026-47701.json
