apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: gha-runner-scale-set-controller}
spec:
  description: The controller of GitHub Actions runner scale sets
  asOf: "2026-06-30"
  chart: {repoURL: "oci://ghcr.io/actions/actions-runner-controller-charts", name: gha-runner-scale-set-controller, source: publish}
  version: 0.14.2
  namespace: arc-systems
  protect: true
  defaults:
    # Argo CD 3 would show the CRDs as OutOfSync for ever.
    - when: {version: "<0.13.0"}
      patch:
        spec:
          ignoreDifferences:
            - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, jsonPointers: [/spec/preserveUnknownFields]}
    - syncOptions: [ServerSideApply=true]
    # gha-runner-scale-set names this account.
    - when: {not: {values.serviceAccount.name: {set: true}}}
      values: {serviceAccount: {name: gha-runner-scale-set-controller}}
  releases:
    - {from: 0.9.0, latest: 0.9.3, app: 0.9.0, appLatest: 0.9.3, source: ghachart}
    - {from: 0.10.0, latest: 0.10.1, app: 0.10.0, appLatest: 0.10.1, source: ghachart}
    - {from: 0.11.0, latest: 0.11.0, app: 0.11.0, source: ghachart}
    - {from: 0.12.0, latest: 0.12.1, app: 0.12.0, appLatest: 0.12.1, source: ghachart}
    - {from: 0.13.0, latest: 0.13.1, app: 0.13.0, appLatest: 0.13.1, source: ghachart}
    - {from: 0.14.0, latest: 0.14.2, app: 0.14.0, appLatest: 0.14.2, source: ghachart}
  provides:
    - {api: actions.github.com/v1alpha1, kinds: [AutoscalingRunnerSet, AutoscalingListener, EphemeralRunner, EphemeralRunnerSet], source: ghacrds}
  traps:
    - when:
        skipCrds: false
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has an AutoscalingRunnerSet CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: ghacrds
  drift:
    - {when: {version: "<0.13.0", skipCrds: false}, group: apiextensions.k8s.io, kind: CustomResourceDefinition, pointer: /spec/preserveUnknownFields, source: preserve}
  notes:
    - {text: "It does not need cert-manager.", source: ghatemplates}
  unknown:
    - supported Kubernetes range
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    publish: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/.github/workflows/gha-publish-chart.yaml
    ghachart: https://github.com/actions/actions-runner-controller/blob/gha-runner-scale-set-0.14.2/charts/gha-runner-scale-set-controller/Chart.yaml
    ghacrds: https://github.com/actions/actions-runner-controller/tree/gha-runner-scale-set-0.14.0/charts/gha-runner-scale-set-controller/crds
    ghatemplates: https://github.com/actions/actions-runner-controller/tree/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/charts/gha-runner-scale-set-controller/templates
    preserve: https://github.com/actions/actions-runner-controller/tree/gha-runner-scale-set-0.12.1/charts/gha-runner-scale-set-controller/crds
