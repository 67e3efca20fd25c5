apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: traefik}
spec:
  description: An Ingress and Gateway API controller
  asOf: "2026-08-21"
  chart: {repoURL: "https://traefik.github.io/charts", name: traefik, otherRepoURLs: ["oci://ghcr.io/traefik/helm"], source: readme}
  version: 41.3.0
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
  chartDefaults:
    ingressClass: {enabled: true}
    gatewayClass: {enabled: true}
  releases:
    - {from: 33.0.0, latest: 33.2.1, app: v3.2.0, appLatest: v3.2.2, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 34.0.0, latest: 34.5.0, app: v3.3.1, appLatest: v3.3.4, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 35.0.0, latest: 35.4.0, app: v3.3.5, appLatest: v3.4.0, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 36.0.0, latest: 36.3.0, app: v3.4.1, appLatest: v3.4.3, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 37.0.0, latest: 37.4.0, app: v3.5.0, appLatest: v3.6.2, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 38.0.0, latest: 38.0.2, app: v3.6.5, appLatest: v3.6.6, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 39.0.0, latest: 39.0.9, app: v3.6.7, appLatest: v3.6.15, kubeVersion: ">=1.22.0-0", source: chart-33.0.0}
    - {from: 40.0.0, latest: 40.3.0, app: v3.7.0, appLatest: v3.7.4, kubeVersion: ">=1.25.0-0", source: chart}
    - {from: 41.0.0, latest: 41.3.0, app: v3.7.5, appLatest: v3.7.11, kubeVersion: ">=1.25.0-0", source: chart}
  provides:
    - api: traefik.io/v1alpha1
      kinds: [IngressRoute, IngressRouteTCP, IngressRouteUDP, Middleware, MiddlewareTCP, ServersTransport, ServersTransportTCP, TLSOption, TLSStore, TraefikService]
      source: crds
    - {api: traefik.containo.us/v1alpha1, versions: "<28.0.0", use: traefik.io/v1alpha1, source: crds28}
    - {api: gateway.networking.k8s.io/v1, kinds: [GatewayClass, Gateway, HTTPRoute, GRPCRoute], when: {version: "<40.2.0", skipCrds: false}, source: [crds401, crds402]}
    - {api: gateway.networking.k8s.io/v1beta1, kinds: [GatewayClass, Gateway, HTTPRoute, ReferenceGrant], when: {version: "<40.2.0", skipCrds: false}, source: [crds401, crds402]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.metrics.prometheus.serviceMonitor.enabled: true}, source: sm}
    - component: gateway-api
      api: gateway.networking.k8s.io/v1
      when: {version: ">=40.2.0", values.providers.kubernetesGateway.enabled: true}
      reason: from 40.2.0 the chart no longer bundles the Gateway API CRDs
      source: [readme, values, crds402]
  conflicts:
    - component: gateway-api
      range: ">=1.5.0"
      when: {version: ">=33.0.0 <40.0.0", skipCrds: false}
      reason: the chart bundles older Gateway API CRDs, which the admission policy of Gateway API rejects
      fix: &unbundled use traefik 40.3.0 or later, which bundles none, or drop gateway-api
      source: [vap15, crds401]
    - component: gateway-api
      range: ">=1.6.0"
      when: {version: ">=40.0.0 <40.2.0", skipCrds: false}
      reason: the chart bundles the v1.5 Gateway API CRDs, which the admission policy of v1.6 rejects
      fix: *unbundled
      source: [vap16, crds401]
    - component: gateway-api
      range: "<1.5.0"
      when: {version: ">=33.0.0 <40.0.0", skipCrds: false}
      severity: warning
      reason: &twice the chart bundles the Gateway API CRDs, so they have two owners
      fix: *unbundled
      source: crds401
    - {component: gateway-api, range: "<1.6.0", when: {version: ">=40.0.0 <40.2.0", skipCrds: false}, severity: warning, reason: *twice, fix: *unbundled, source: crds401}
  traps:
    - when: {version: ">=34.0.0", any: [{values.ports.web.redirectTo: true}, {values.ports.websecure.redirectTo: true}]}
      reason: has no redirectTo on a port
      fix: use redirections, which from 39.0.0 is under the port's http
      source: changelog
    - when: {version: ">=39.0.0", any: [{values.ports.web.redirections: true}, {values.ports.websecure.tls: true}, {values.ports.websecure.middlewares: true}]}
      reason: takes a port's redirections, tls and middlewares under its http
      fix: move them to ports.NAME.http
      source: changelog
    - when: {version: ">=41.0.0", values.logs: true}
      reason: has no logs value
      fix: use log and accessLog
      source: changelog
    - when: {version: ">=41.0.0", values.providers.file.content: {type: string}}
      reason: takes providers.file.content as an object, not as text
      fix: write the content as YAML
      source: changelog
  classes:
    - {kind: IngressClass, name: traefik, nameFrom: ingressClass.name, when: {values.ingressClass.enabled: true}, source: classes}
    - {kind: GatewayClass, name: traefik, nameFrom: gatewayClass.name, when: {values.gatewayClass.enabled: true, values.providers.kubernetesGateway.enabled: true}, source: classes}
    - {kind: GatewayController, name: traefik.io/gateway-controller, when: {values.providers.kubernetesGateway.enabled: true}, source: classes}
  upgrade:
    - {at: 28.0.0, change: Traefik moves from 2 to 3, source: readme}
    - {at: 33.0.0, change: &major a new major is a breaking change; read its notes and upgrade the CRDs first, source: readme}
    - {at: 34.0.0, change: redirections replaces a port's redirectTo, source: [changelog, readme]}
    - {at: 35.0.0, change: *major, source: readme}
    - {at: 36.0.0, change: *major, source: readme}
    - {at: 37.0.0, change: *major, source: readme}
    - {at: 38.0.0, change: *major, source: readme}
    - {at: 39.0.0, change: the http options of a port change their syntax, source: [changelog, readme]}
    - {at: 40.0.0, change: *major, source: readme}
    - {at: 40.2.0, change: "the chart stops bundling the Gateway API CRDs, which then need another owner", source: crds402}
    - {at: 41.0.0, change: "logs changes its syntax, and providers.file.content becomes an object", source: [changelog, readme]}
  advisories:
    - {id: CVE-2026-39858, severity: high, summary: forwarded headers spelt with underscores can bypass ForwardAuth, appVersions: "<2.11.43 || >=3.0.0 <3.6.14", edition: 2, source: cve-2026-39858}
  notes:
    - {text: "The bundled Gateway API CRDs are v1.2 in 33 to 36, v1.3.0 to v1.4.0 in 37, v1.4.0 in 38 and 39, and v1.5.1 in 40.0 and 40.1. The README installs v1.5.1.", source: [crds401, readme]}
    - {text: "The separate traefik-crds chart is deprecated from 38.0.2.", source: readme}
    - {text: "With a ServiceMonitor the render fails while its API is absent, unless metrics.prometheus.disableAPICheck is set.", source: sm}
    - {text: "No CRD exceeds 262144 bytes at 41.3.0, but upstream's own CRD upgrade uses server-side apply.", source: [crds, readme]}
  unknown:
    - upper Kubernetes bound
    - whether majors may be skipped
    - other advisories
  sources:
    readme: https://github.com/traefik/traefik-helm-chart/blob/a8a66d0098703627b2cf352c66b1725c196a734a/README.md
    chart: https://github.com/traefik/traefik-helm-chart/blob/v41.3.0/traefik/Chart.yaml
    values: https://github.com/traefik/traefik-helm-chart/blob/a8a66d0098703627b2cf352c66b1725c196a734a/traefik/values.yaml
    changelog: https://github.com/traefik/traefik-helm-chart/blob/a8a66d0098703627b2cf352c66b1725c196a734a/traefik/Changelog.md
    sm: https://github.com/traefik/traefik-helm-chart/blob/a8a66d0098703627b2cf352c66b1725c196a734a/traefik/templates/servicemonitor.yaml
    crds: https://github.com/traefik/traefik-helm-chart/tree/v41.3.0/traefik/crds
    crds28: https://github.com/traefik/traefik-helm-chart/tree/v28.0.0/traefik/crds
    crds401: https://github.com/traefik/traefik-helm-chart/tree/v40.1.0/traefik/crds
    crds402: https://github.com/traefik/traefik-helm-chart/tree/v40.2.0/traefik/crds
    vap15: https://github.com/kubernetes-sigs/gateway-api/blob/v1.5.0/config/crd/standard/gateway.networking.k8s.io_vap_safeupgrades.yaml
    vap16: https://github.com/kubernetes-sigs/gateway-api/blob/v1.6.1/config/crd/standard/gateway.networking.k8s.io_vap_safeupgrades.yaml
    chart-33.0.0: https://github.com/traefik/traefik-helm-chart/blob/v33.0.0/traefik/Chart.yaml
    classes: https://github.com/traefik/traefik-helm-chart/tree/v41.3.0/traefik/templates
    cve-2026-39858: https://github.com/CVEProject/cvelistV5/blob/a740933a78cc3d6a91ff4435bf87bac0577da56b/cves/2026/39xxx/CVE-2026-39858.json
