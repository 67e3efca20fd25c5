apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: tide}
spec:
  chart: {repoURL: "https://charts.example", name: tide}
  version: 1.0.0
  releases:
    - {from: 1.0.0, latest: 1.0.0, source: readme}
    - {from: 1.1.0, latest: 1.1.0, source: readme}
    - {from: 1.2.0, latest: 1.2.0, source: readme}
  provides:
    - {api: tide.example/v1, kinds: [Wave], source: readme}
  upgrade:
    - {step: minor, strength: required, source: readme}
  sources: {readme: "https://charts.example/README.md"}
