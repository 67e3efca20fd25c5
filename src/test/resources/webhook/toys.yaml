# One fact of each kind, so that the webhook's tests do not move with the built-in catalog.
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: op}
spec:
  chart: {repoURL: "https://charts.example", name: op, otherRepoURLs: ["https://old.example"]}
  version: 1.2.0
  singleton: true
  releases:
    - {from: 1.1.0, latest: 1.1.0}
    - {from: 1.2.0, latest: 1.2.0}
    - {from: 1.3.0, latest: 1.3.0}
    - {from: 1.4.0, latest: 1.4.0, kubeVersion: ">=1.35.0-0"}
  provides:
    - {api: op.example/v1, kinds: [Thing]}
    - {api: op.example/v1beta1, kinds: [Thing], versions: "<1.3.0"}
  traps:
    - {when: {values.legacy.enabled: true}, reason: has no legacy mode, fix: remove legacy.enabled}
    - {when: {values.port: {equals: "${values.admin.port}"}, values.admin.enabled: true}, reason: needs two ports, fix: change one}
  upgrade:
    - {step: minor, strength: required}
    - {downgrade: forbidden}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: user}
spec:
  chart: {repoURL: "https://charts.example", name: user}
  version: 1.0.0
  releases: [{from: 1.0.0, latest: 1.0.0}, {from: 2.0.0, latest: 2.0.0}]
  requires:
    - {component: op}
    - {component: op, range: ">=1.3.0", when: {version: ">=2.0.0"}}
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: rival}
spec:
  chart: {repoURL: "https://charts.example", name: rival}
  version: 1.0.0
  releases: [{from: 1.0.0, latest: 1.0.0}]
  conflicts: [{component: op, otherWhen: {values.exclusive: true}, reason: they clash}]
