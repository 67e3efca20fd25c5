apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: opentelemetry-collector}
spec:
  description: Receives, processes and exports telemetry
  asOf: "2026-08-20"
  chart: {repoURL: "https://open-telemetry.github.io/opentelemetry-helm-charts", name: opentelemetry-collector, source: address}
  version: 0.170.0
  defaults:
    - {values: {mode: deployment, image: {repository: ghcr.io/open-telemetry/opentelemetry-collector-releases/opentelemetry-collector-k8s}}}
  sampleValues: {mode: deployment, image: {repository: collector}}
  releases:
    - {from: 0.105.0, latest: 0.106.1, app: 0.109.0, source: index}
    - {from: 0.107.0, latest: 0.107.0, app: 0.110.0, source: index}
    - {from: 0.108.0, latest: 0.108.1, app: 0.111.0, source: index}
    - {from: 0.109.0, latest: 0.109.0, app: 0.113.0, source: index}
    - {from: 0.110.0, latest: 0.110.7, app: 0.114.0, source: index}
    - {from: 0.111.0, latest: 0.111.2, app: 0.115.1, source: index}
    - {from: 0.112.0, latest: 0.112.0, app: 0.116.1, source: index}
    - {from: 0.113.0, latest: 0.113.1, app: 0.117.0, source: index}
    - {from: 0.114.0, latest: 0.115.0, app: 0.118.0, source: index}
    - {from: 0.116.0, latest: 0.116.0, app: 0.119.0, source: index}
    - {from: 0.117.0, latest: 0.118.0, app: 0.120.0, source: index}
    - {from: 0.119.0, latest: 0.119.1, app: 0.121.0, source: index}
    - {from: 0.120.0, latest: 0.121.0, app: 0.122.1, source: index}
    - {from: 0.122.0, latest: 0.122.5, app: 0.123.1, source: index}
    - {from: 0.123.0, latest: 0.123.0, app: 0.124.1, source: index}
    - {from: 0.124.0, latest: 0.124.0, app: 0.125.0, source: index}
    - {from: 0.125.0, latest: 0.125.0, app: 0.126.0, source: index}
    - {from: 0.126.0, latest: 0.126.0, app: 0.127.0, source: index}
    - {from: 0.127.1, latest: 0.127.4, app: 0.128.0, source: index}
    - {from: 0.128.0, latest: 0.128.0, app: 0.129.1, source: index}
    - {from: 0.129.0, latest: 0.129.0, app: 0.130.0, source: index}
    - {from: 0.130.0, latest: 0.130.2, app: 0.131.0, source: index}
    - {from: 0.131.0, latest: 0.131.0, app: 0.132.4, source: index}
    - {from: 0.132.0, latest: 0.132.0, app: 0.133.0, source: index}
    - {from: 0.133.0, latest: 0.133.1, app: 0.134.1, source: index}
    - {from: 0.134.0, latest: 0.134.1, app: 0.135.0, source: index}
    - {from: 0.135.0, latest: 0.136.1, app: 0.136.0, source: index}
    - {from: 0.137.0, latest: 0.137.0, app: 0.137.0, source: index}
    - {from: 0.138.0, latest: 0.138.1, app: 0.138.0, source: index}
    - {from: 0.139.0, latest: 0.139.1, app: 0.139.0, source: index}
    - {from: 0.140.0, latest: 0.140.1, app: 0.140.0, appLatest: 0.140.1, source: index}
    - {from: 0.141.0, latest: 0.141.1, app: 0.141.0, source: index}
    - {from: 0.142.0, latest: 0.142.2, app: 0.142.0, source: index}
    - {from: 0.143.0, latest: 0.143.1, app: 0.143.0, source: index}
    - {from: 0.144.0, latest: 0.144.0, app: 0.144.0, source: index}
    - {from: 0.145.0, latest: 0.145.0, app: 0.145.0, source: index}
    - {from: 0.146.0, latest: 0.146.1, app: 0.146.1, source: index}
    - {from: 0.147.0, latest: 0.147.2, app: 0.147.0, source: index}
    - {from: 0.148.0, latest: 0.148.1, app: 0.148.0, source: index}
    - {from: 0.149.0, latest: 0.150.1, app: 0.149.0, source: index}
    - {from: 0.151.0, latest: 0.152.1, app: 0.150.1, source: index}
    - {from: 0.153.0, latest: 0.155.0, app: 0.151.0, source: index}
    - {from: 0.156.0, latest: 0.157.2, app: 0.152.0, source: index}
    - {from: 0.158.0, latest: 0.158.2, app: 0.153.0, source: index}
    - {from: 0.159.0, latest: 0.162.0, app: 0.154.0, source: index}
    - {from: 0.163.0, latest: 0.164.1, app: 0.155.0, source: index}
    - {from: 0.165.0, latest: 0.165.0, app: 0.156.0, source: index}
    - {from: 0.166.0, latest: 0.168.0, app: 0.157.0, source: index}
    - {from: 0.169.0, latest: 0.170.0, app: 0.158.0, source: index}
  requires:
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=0.164.0", values.httproute.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {version: ">=0.108.1", values.podMonitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PrometheusRule], when: {version: ">=0.110.5", values.prometheusRule.enabled: true}, source: templates}
  traps:
    - {when: {version: ">=0.105.0", values.image.repository: false}, reason: does not render without image.repository, fix: set image.repository, source: templates}
    - when: {version: ">=0.162.0", values.rewriteDeprecatedProcessorNames: {set: true}}
      severity: warning
      reason: has no rewriteDeprecatedProcessorNames
      fix: rename it to rewriteDeprecatedComponentNames
      source: upgrading
  upgrade:
    - {from: 0.110.0, to: ">=0.110.1 <0.110.3", strength: required, reason: "the selector labels of 0.110.0 were broken; go straight to 0.110.3", source: upgrading}
    - {at: 0.122.0, change: "images are no longer pushed to Docker Hub; take them from ghcr.io", when: {values.image.repository: {matches: "otel/.*"}}, source: upgrading}
    - {at: 0.161.0, change: replace service.telemetry.metrics.address with readers, when: {values.config.service.telemetry.metrics.address: true}, source: upgrading}
    - {avoid: ">=0.110.1 <0.110.3", reason: "an immutable field changes, and 0.110.3 changes it back: spec.selector of the Deployment opentelemetry-collector", edition: 3, source: "https://github.com/open-telemetry/opentelemetry-helm-charts/tree/opentelemetry-collector-0.110.1/charts/opentelemetry-collector"}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    index: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/a13f64d6ca109e813874a00793b351157599f13d/index.yaml
    templates: https://github.com/open-telemetry/opentelemetry-helm-charts/tree/opentelemetry-collector-0.170.0/charts/opentelemetry-collector
    upgrading: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/dd5665c06f376c00a5e2147aa84b70c3d105ecfb/charts/opentelemetry-collector/UPGRADING.md
    address: https://github.com/open-telemetry/opentelemetry-helm-charts/blob/opentelemetry-collector-0.170.0/README.md
