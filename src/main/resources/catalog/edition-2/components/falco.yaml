apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: falco}
spec:
  description: Detects threats at run time
  asOf: "2026-07-21"
  chart: {repoURL: "https://falcosecurity.github.io/charts", name: falco, source: address}
  version: 9.1.0
  releases:
    - {from: 4.8.0, latest: 4.8.3, app: 0.38.2, source: index}
    - {from: 4.9.0, latest: 4.17.2, app: 0.39.0, appLatest: 0.39.2, source: index}
    - {from: 4.18.0, latest: 4.21.3, app: "0.40.0-rc1", appLatest: 0.40.0, source: index}
    - {from: 4.22.0, latest: 4.22.0, app: 0.41.0, source: index}
    - {from: 5.0.0, latest: 5.0.3, app: 0.41.0, appLatest: 0.41.1, source: index}
    - {from: 6.0.0, latest: 6.4.1, app: 0.41.1, appLatest: 0.41.3, source: index}
    - {from: 7.0.0, latest: 7.2.1, app: 0.42.0, appLatest: 0.42.1, source: index}
    - {from: 8.0.0, latest: 8.0.5, app: 0.43.0, appLatest: 0.43.1, source: index}
    - {from: 9.0.0, latest: 9.1.0, app: 0.44.0, appLatest: 0.44.1, source: index}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.create: true}, source: templates}
  upgrade:
    - {at: 5.0.0, change: "the default image is distroless, without the tools that it had", source: breaking}
    - {at: 6.0.0, change: Falco Talon's values change, source: breaking}
    - {at: 7.0.0, change: the collectors of single container runtimes are removed, when: {values.collectors: true}, source: breaking}
    - {at: 9.0.0, change: "the gRPC output, the legacy eBPF probe and the gVisor engine are removed", source: breaking}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - security advisories
  sources:
    index: https://github.com/falcosecurity/charts/blob/a226daf6fa60d80bf8c432f7ea6324a8438e1e11/index.yaml
    templates: https://github.com/falcosecurity/charts/tree/falco-9.1.0/charts/falco
    breaking: https://github.com/falcosecurity/charts/blob/548458c6e66dfc8d74f302fc5779b6e888635b15/charts/falco/BREAKING-CHANGES.md
    address: https://github.com/falcosecurity/charts/blob/falco-9.1.0/README.md
