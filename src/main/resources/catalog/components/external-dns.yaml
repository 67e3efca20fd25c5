apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: external-dns}
spec:
  description: Keeps DNS records in step with Services and Ingresses
  asOf: "2026-08-22"
  chart: {repoURL: "https://kubernetes-sigs.github.io/external-dns", name: external-dns, source: chartreadme}
  version: 1.21.1
  protect: true
  defaults:
    # Two clusters in one zone would otherwise both own the records as "default".
    - values: {txtOwnerId: "${cluster.name}", policy: upsert-only}
  releases:
    - {from: 1.12.0, latest: 1.12.2, app: 0.13.1, appLatest: 0.13.4, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.13.0, latest: 1.13.1, app: 0.13.5, appLatest: 0.13.6, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.14.0, latest: 1.14.5, app: 0.14.0, appLatest: 0.14.2, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.15.0, latest: 1.15.2, app: 0.15.0, appLatest: 0.15.1, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.16.0, latest: 1.16.1, app: 0.16.1, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.17.0, latest: 1.17.0, app: 0.17.0, supported: "1.19-1.32", source: [chart, index, readme]}
    - {from: 1.18.0, latest: 1.18.0, app: 0.18.0, supported: ">=1.21", source: [chart, index, readme]}
    - {from: 1.19.0, latest: 1.19.0, app: 0.19.0, supported: ">=1.21", source: [chart, index, readme]}
    - {from: 1.20.0, latest: 1.20.0, app: 0.20.0, supported: ">=1.21", source: [chart, index, readme]}
    - {from: 1.21.1, latest: 1.21.1, app: 0.21.0, supported: ">=1.21", source: [chart, index, readme]}
  provides:
    - {api: externaldns.k8s.io/v1alpha1, kinds: [DNSEndpoint], when: {version: ">=1.14.4", skipCrds: false}, source: [crd, changelog]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: sm}
    - api: gateway.networking.k8s.io/v1
      kinds: [HTTPRoute]
      when: {values.sources: {matches: gateway-httproute}}
      severity: warning
      reason: it watches the routes from its start
      source: gateway
      edition: 2
  traps:
    - when: {version: ">=1.14.0", values.secretConfiguration.enabled: true}
      severity: warning
      reason: deprecates secretConfiguration
      fix: mount a Secret with extraVolumes and extraVolumeMounts
      source: changelog
  upgrade:
    - {always: "read the notes of every version in between, as 0.x releases often break flags or annotations", source: playbook}
    - {at: 1.18.0, change: it reads EndpointSlices instead of Endpoints, source: readme}
    - {at: 1.19.0, change: "by default it no longer publishes internal IPv6 addresses, nor watches traefik.containo.us", source: readme}
  notes:
    - {text: "Upstream marks the application's 0.10 to 0.17 as incompatible with Kubernetes 1.33 and later, and 0.18 and later as incompatible with 1.20 and earlier.", source: readme}
    - {text: "1.21.0 is tagged but absent from the published index.", source: index}
    - {text: "provider.name defaults to aws. A plain string under provider is the legacy form, which 1.14.4 still accepts.", source: [values, chartreadme14]}
    - {text: "policy defaults to upsert-only, and becomes mandatory in the chart after 1.21.1.", source: [changelog, values]}
    - {text: "Server-side apply is not needed: the one CRD is under 262144 bytes.", source: crd}
  unknown:
    - chart for app v0.22.0 (the app is tagged, no chart tag seen)
    - end-of-life dates
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/README.md
    index: https://github.com/kubernetes-sigs/external-dns/blob/e6ca7c5614df7cef52f38d8a483f8db075c34320/index.yaml
    playbook: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/docs/version-update-playbook.md
    changelog: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/charts/external-dns/CHANGELOG.md
    chartreadme: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/charts/external-dns/README.md
    chartreadme14: https://github.com/kubernetes-sigs/external-dns/blob/external-dns-helm-chart-1.14.4/charts/external-dns/README.md
    chart: https://github.com/kubernetes-sigs/external-dns/blob/external-dns-helm-chart-1.14.4/charts/external-dns/Chart.yaml
    values: https://github.com/kubernetes-sigs/external-dns/blob/external-dns-helm-chart-1.14.4/charts/external-dns/values.yaml
    crd: https://github.com/kubernetes-sigs/external-dns/blob/external-dns-helm-chart-1.14.4/charts/external-dns/crds/dnsendpoint.yaml
    sm: https://github.com/kubernetes-sigs/external-dns/blob/external-dns-helm-chart-1.14.4/charts/external-dns/templates/servicemonitor.yaml
    gateway: https://github.com/kubernetes-sigs/external-dns/blob/2bf1bf8af2b70f23579f9147c1f7e9394f7f83d5/docs/sources/gateway-api.md
