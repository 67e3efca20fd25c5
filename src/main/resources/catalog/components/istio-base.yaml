apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: istio-base}
spec:
  description: Istio's CRDs and cluster-wide objects
  asOf: "2026-08-22"
  chart: {repoURL: "https://istio-release.storage.googleapis.com/charts", name: base, source: [readme, helm]}
  version: 1.30.3
  namespace: istio-system
  protect: true
  podless: true
  defaults:
    # istiod turns its webhook's failurePolicy from Ignore to Fail once it is ready.
    - syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, jqPathExpressions: [".webhooks[]?.failurePolicy"]}
  releases:
    - {from: 1.24.0, latest: 1.24.6, supported: "1.28-1.31", eol: "2025-06-24", source: [chart, eol]}
    - {from: 1.25.0, latest: 1.25.5, supported: "1.29-1.32", eol: "2025-09-30", source: [chart, eol]}
    - {from: 1.26.0, latest: 1.26.8, supported: "1.29-1.33", eol: "2025-12-22", source: [chart, eol]}
    - {from: 1.27.0, latest: 1.27.9, supported: "1.29-1.33", eol: "2026-04-07", source: [chart, eol]}
    - {from: 1.28.0, latest: 1.28.10, supported: "1.30-1.34", eol: "2026-07-01", source: [chart, eol]}
    - {from: 1.29.0, latest: 1.29.6, supported: "1.31-1.35", eol: "2026-08-31", source: [chart, eol]}
    - {from: 1.30.0, latest: 1.30.3, supported: "1.32-1.36", eol: "2026-11-30", source: [chart, eol]}
  provides:
    - {api: networking.istio.io/v1, kinds: &networking [DestinationRule, Gateway, ServiceEntry, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup], source: crds}
    - {api: networking.istio.io/v1beta1, kinds: *networking, source: crds}
    - {api: networking.istio.io/v1alpha3, kinds: *networking, source: crds}
    - {api: networking.istio.io/v1alpha3, kinds: [EnvoyFilter], source: crds}
    - {api: networking.istio.io/v1beta1, kinds: [ProxyConfig], source: crds}
    - {api: security.istio.io/v1, kinds: &security [AuthorizationPolicy, PeerAuthentication, RequestAuthentication], source: crds}
    - {api: security.istio.io/v1beta1, kinds: *security, source: crds}
    - {api: telemetry.istio.io/v1, kinds: [Telemetry], source: crds}
    - {api: telemetry.istio.io/v1alpha1, kinds: [Telemetry], source: crds}
    - {api: extensions.istio.io/v1alpha1, kinds: [WasmPlugin], source: crds}
    - {api: extensions.istio.io/v1alpha1, kinds: [TrafficExtension], versions: ">=1.30.0", source: crds}
  upgrade:
    - {step: minor, strength: recommended, reason: an upgrade in place goes one minor at a time, source: [inplace, helm]}
  notes:
    - {text: "Supported ranges and end-of-life dates come from endoflife.date, and the recent dates are estimates.", source: eol}
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: crds}
  unknown:
    - an explicit version-skew rule between base and istiod
    - how many minors a canary upgrade may span
    - recommended ignoreDifferences
    - security advisories
    - "1.31 (only a release candidate was seen)"
  sources:
    chart: https://github.com/istio/istio/blob/1.30.3/manifests/charts/base/Chart.yaml
    readme: https://github.com/istio/istio/blob/1.30.3/manifests/charts/base/README.md
    crds: https://github.com/istio/istio/blob/1.30.0/manifests/charts/base/files/crd-all.gen.yaml
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md
    helm: https://github.com/istio/istio.io/blob/05f8505d07b8302934916a3dbff2b0038c01bd5f/content/en/docs/setup/upgrade/helm/index.md
    inplace: https://github.com/istio/istio.io/blob/0f02a0cac242be787b368ae82d99be15a9e92a4a/content/en/docs/setup/upgrade/in-place/index.md
