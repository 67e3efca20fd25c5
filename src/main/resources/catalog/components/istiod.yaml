apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: istiod}
spec:
  description: Istio's control plane
  asOf: "2026-08-22"
  chart: {repoURL: "https://istio-release.storage.googleapis.com/charts", name: istiod, source: helm}
  version: 1.30.3
  namespace: istio-system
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
  requires:
    - {component: istio-base, reason: "the order is base, istiod, gateway", source: helm}
  upgrade:
    - {step: minor, strength: recommended, reason: an upgrade in place goes one minor at a time, source: [inplace, helm]}
  advisories:
    - id: CVE-2026-31837
      severity: high
      summary: "if a JWKS cannot be fetched, publicly known keys are trusted"
      versions: "<1.27.8 || >=1.28.0 <1.28.5 || >=1.29.0 <1.29.1"
      edition: 2
      source: cve-2026-31837
  notes:
    - {text: "One minor at a time, up or down, is stated for istioctl. Upstream advises a canary upgrade by revision.", source: [inplace, helm]}
  unknown:
    - an explicit version-skew rule between base and istiod
    - how many minors a canary upgrade may span
    - recommended ignoreDifferences
    - other advisories
    - "1.31 (only a release candidate was seen)"
  sources:
    chart: https://github.com/istio/istio/blob/1.30.3/manifests/charts/base/Chart.yaml
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/istio.md
    helm: https://github.com/istio/istio.io/blob/05f8505d07b8302934916a3dbff2b0038c01bd5f/content/en/docs/setup/upgrade/helm/index.md
    inplace: https://github.com/istio/istio.io/blob/0f02a0cac242be787b368ae82d99be15a9e92a4a/content/en/docs/setup/upgrade/in-place/index.md
    cve-2026-31837: https://github.com/CVEProject/cvelistV5/blob/5d8a346efc4f6e359cb5e442d0d04d6a7ef182b9/cves/2026/31xxx/CVE-2026-31837.json
