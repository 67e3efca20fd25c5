apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: oauth2-proxy}
spec:
  description: Puts a login before web applications
  asOf: "2026-06-09"
  chart: {repoURL: "https://oauth2-proxy.github.io/manifests", name: oauth2-proxy, source: readme}
  version: 10.7.0
  chartDefaults:
    metrics: {enabled: true}
  releases:
    - {from: 7.7.0, latest: 7.7.22, app: 7.6.0, kubeVersion: ">=1.9.0-0", source: index}
    - {from: 7.7.23, latest: 7.7.28, app: 7.7.0, appLatest: 7.7.1, kubeVersion: ">=1.9.0-0", source: index}
    - {from: 7.7.29, latest: 7.9.2, app: 7.7.1, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 7.10.0, latest: 7.12.10, app: 7.8.0, appLatest: 7.8.2, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 7.12.11, latest: 7.14.0, app: 7.9.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 7.14.1, latest: 7.15.1, app: 7.10.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 7.16.0, latest: 7.18.0, app: 7.11.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 8.0.0, latest: 8.0.1, app: 7.11.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 8.1.0, latest: 8.3.2, app: 7.12.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 8.3.3, latest: 8.5.1, app: 7.13.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 9.0.0, latest: 9.0.1, app: 7.13.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 10.0.0, latest: 10.1.2, app: 7.13.0, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 10.1.3, latest: 10.1.4, app: 7.14.2, kubeVersion: ">=1.16.0-0", source: index}
    - {from: 10.1.5, latest: 10.7.0, app: 7.15.0, appLatest: 7.15.3, kubeVersion: ">=1.16.0-0", source: index}
  requires:
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {version: ">=8.5.0", values.gatewayApi.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.metrics.enabled: true, values.metrics.serviceMonitor.enabled: true}, source: templates}
  upgrade:
    - {at: 8.0.0, change: "redis-ha replaces Bitnami's Redis, with other values", when: {values.redis.enabled: true}, source: readme}
    - {at: 9.0.0, change: image.repository is split into image.registry and image.repository, when: {values.image.repository: true}, source: readme}
    - {at: 10.0.0, change: the values under redis move to redis-ha, when: {values.redis.enabled: true}, source: readme}
  advisories:
    - {id: CVE-2026-40575, severity: critical, summary: a forged X-Forwarded-Uri skips authentication where some routes are exempt, appVersions: ">=7.5.0 <7.15.2", source: cve-2026-40575}
    - {id: CVE-2025-54576, severity: critical, summary: query parameters can match skip_auth_routes and so skip authentication, appVersions: "<7.11.0", source: cve-2025-54576}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - other advisories
  sources:
    readme: https://github.com/oauth2-proxy/manifests/blob/fe328b0b3fca2ebce87590db52b6cad7f75a5997/helm/oauth2-proxy/README.md
    index: https://github.com/oauth2-proxy/manifests/blob/f8c5ef9708bd60672f8873a958d95a4b02820ec7/index.yaml
    templates: https://github.com/oauth2-proxy/manifests/tree/oauth2-proxy-10.7.0/helm/oauth2-proxy
    cve-2026-40575: https://github.com/CVEProject/cvelistV5/blob/3ee8c2315c07f0e511ac5cbbbd5387c1d196518e/cves/2026/40xxx/CVE-2026-40575.json
    cve-2025-54576: https://github.com/CVEProject/cvelistV5/blob/8bae376018c44778d92fb14aa27665f2410ae94a/cves/2025/54xxx/CVE-2025-54576.json
