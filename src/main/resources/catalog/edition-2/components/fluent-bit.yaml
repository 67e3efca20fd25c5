apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: fluent-bit}
spec:
  description: Collects and forwards logs
  asOf: "2026-08-18"
  chart: {repoURL: "https://fluent.github.io/helm-charts", name: fluent-bit, otherRepoURLs: ["oci://ghcr.io/fluent/helm-charts"], source: [address, readme]}
  version: 0.58.1
  releases:
    - {from: 0.47.0, latest: 0.47.10, app: 3.1.0, appLatest: 3.1.9, eol: "2025-02-12", source: [index, eol]}
    - {from: 0.48.0, latest: 0.48.10, app: 3.2.1, appLatest: 3.2.10, eol: "2025-06-29", source: [index, eol]}
    - {from: 0.49.0, latest: 0.53.0, app: 4.0.1, appLatest: 4.0.7, eol: "2025-12-24", source: [index, eol]}
    - {from: 0.54.0, latest: 0.54.1, app: 4.1.0, appLatest: 4.1.1, eol: "2026-02-11", source: [index, eol]}
    - {from: 0.55.0, latest: 0.56.0, app: 4.2.2, appLatest: 4.2.3, eol: "2026-06-30", source: [index, eol]}
    - {from: 0.57.0, latest: 0.57.9, app: 5.0.0, appLatest: 5.0.9, eol: "2026-11-06", source: [index, eol]}
    - {from: 0.58.0, latest: 0.58.1, app: 5.1.0, appLatest: 5.1.1, source: index}
  unknown:
    - supported Kubernetes range
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    readme: https://github.com/fluent/helm-charts/blob/fluent-bit-0.58.1/charts/fluent-bit/README.md
    index: https://github.com/fluent/helm-charts/blob/26ab9954df98e99b4ae71e4d2af8712c0a8c3725/index.yaml
    address: https://github.com/fluent/helm-charts/blob/fluent-bit-0.58.1/README.md
    eol: https://github.com/endoflife-date/endoflife.date/blob/a70eca337600e7d721dc48112c271f98661d208b/products/fluent-bit.md
