apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: descheduler}
spec:
  description: Evicts pods so that they are placed anew
  asOf: "2026-06-30"
  chart: {repoURL: "https://kubernetes-sigs.github.io/descheduler", name: descheduler, source: readme}
  version: 0.36.0
  namespace: kube-system
  releases:
    - {from: 0.30.0, latest: 0.30.2, app: 0.30.0, appLatest: 0.30.2, supported: "1.28-1.30", source: [index, matrix]}
    - {from: 0.31.0, latest: 0.31.0, app: 0.31.0, supported: "1.29-1.31", source: [index, matrix]}
    - {from: 0.32.0, latest: 0.32.2, app: 0.32.0, appLatest: 0.32.2, supported: "1.30-1.32", source: [index, matrix]}
    - {from: 0.33.0, latest: 0.33.0, app: 0.33.0, supported: "1.31-1.33", source: [index, matrix]}
    - {from: 0.34.0, latest: 0.34.0, app: 0.34.0, supported: "1.32-1.34", source: [index, matrix]}
    - {from: 0.35.0, latest: 0.35.1, app: 0.35.0, appLatest: 0.35.1, supported: "1.33-1.35", source: [index, matrix]}
    - {from: 0.36.0, latest: 0.36.0, app: 0.36.0, supported: "1.34-1.36", source: [index, matrix]}
  unknown:
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/kubernetes-sigs/descheduler/blob/descheduler-helm-chart-0.36.0/charts/descheduler/README.md
    index: https://github.com/kubernetes-sigs/descheduler/blob/19a24e40bec0dccf45d63b49829029467884f1c6/index.yaml
    matrix: https://github.com/kubernetes-sigs/descheduler/blob/7d2b28bf2b6a12810317936d909af0270ff38fa3/README.md
