apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: istio-gateway}
spec:
  description: An Istio ingress gateway
  asOf: "2026-08-22"
  chart: {repoURL: "https://istio-release.storage.googleapis.com/charts", name: gateway, source: gateway}
  version: 1.30.3
  namespace: istio-ingress
  defaults:
    # Helm 4 rejects these charts' own values against their schema.
    - when: {version: ">=1.24.0 <1.25.5 || >=1.26.0 <1.26.4 || 1.27.0"}
      patch: {spec: {source: {helm: {skipSchemaValidation: true}}}}
  releases:
    - {from: 1.24.0, latest: 1.24.6, supported: "1.28-1.31", eol: "2025-06-24", source: [chart, eol]}
    - {from: 1.25.0, latest: 1.25.5, supported: "1.29-1.32", eol: "2025-09-30", source: [chart, eol]}
    - {from: 1.26.0, latest: 1.26.8, supported: "1.29-1.33", eol: "2025-12-22", source: [chart, eol]}
    - {from: 1.27.0, latest: 1.27.9, supported: "1.29-1.33", eol: "2026-04-07", source: [chart, eol]}
    - {from: 1.28.0, latest: 1.28.10, supported: "1.30-1.34", eol: "2026-07-01", source: [chart, eol]}
    - {from: 1.29.0, latest: 1.29.6, supported: "1.31-1.35", eol: "2026-08-31", source: [chart, eol]}
    - {from: 1.30.0, latest: 1.30.3, supported: "1.32-1.36", eol: "2026-11-30", source: [chart, eol]}
  requires:
    - component: istiod
      skew: {ahead: 1}
      reason: istiod injects the gateway's image, and the control plane may be one minor ahead of the data plane but never behind it
      source: [skew, gateway, helm]
  upgrade:
    - {step: minor, strength: recommended, reason: an upgrade in place goes one minor at a time, source: [inplace, helm]}
  notes:
    - {text: "Its pods get their image by injection, so the namespace must not disable injection.", source: gateway}
  unknown:
    - security advisories
    - "1.31 (only a release candidate was seen)"
  sources:
    chart: https://github.com/istio/istio/blob/1.30.3/manifests/charts/base/Chart.yaml
    gateway: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/manifests/charts/gateway/README.md
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md
    helm: https://github.com/istio/istio.io/blob/05f8505d07b8302934916a3dbff2b0038c01bd5f/content/en/docs/setup/upgrade/helm/index.md
    skew: https://github.com/istio/istio.io/blob/011c08612f98304e48ad2a69fcd3b63275b8114e/content/en/docs/releases/supported-releases/index.md
    inplace: https://github.com/istio/istio.io/blob/0f02a0cac242be787b368ae82d99be15a9e92a4a/content/en/docs/setup/upgrade/in-place/index.md
