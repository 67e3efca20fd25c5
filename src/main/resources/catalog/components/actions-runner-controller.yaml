apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: actions-runner-controller}
spec:
  description: Self-hosted GitHub Actions runners, in the legacy community mode
  asOf: "2026-06-30"
  chart: {repoURL: "https://actions-runner-controller.github.io/actions-runner-controller", name: actions-runner-controller, source: readme20}
  version: 0.23.7
  namespace: github-runner
  protect: true
  defaults:
    # Argo CD 3 would show the CRDs as OutOfSync for ever.
    - patch:
        spec:
          ignoreDifferences:
            - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, jsonPointers: [/spec/preserveUnknownFields]}
    - syncOptions: [ServerSideApply=true]
  chartDefaults:
    certManagerEnabled: true
    authSecret: {enabled: true, create: false}
  releases:
    - {from: 0.18.0, latest: 0.18.0, app: 0.23.0, source: chart}
    - {from: 0.19.0, latest: 0.19.1, app: 0.24.0, appLatest: 0.24.1, source: chart}
    - {from: 0.20.0, latest: 0.20.2, app: 0.25.0, appLatest: 0.25.2, source: chart}
    - {from: 0.21.0, latest: 0.21.1, app: 0.26.0, source: chart}
    - {from: 0.22.0, latest: 0.22.0, app: 0.27.0, source: chart}
    - {from: 0.23.0, latest: 0.23.7, app: 0.27.1, appLatest: 0.27.6, source: chart}
  provides:
    - {api: actions.summerwind.dev/v1alpha1, kinds: [Runner, RunnerDeployment, RunnerReplicaSet, RunnerSet, HorizontalRunnerAutoscaler], source: crds}
  requires:
    - component: cert-manager
      api: cert-manager.io/v1
      when: {values.certManagerEnabled: true}
      reason: it issues the certificate of the admission webhook unless certManagerEnabled is false
      source: [cert, values]
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {version: "<0.23.4", values.metrics.serviceMonitor: true}, source: sm}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {version: ">=0.23.4", values.metrics.serviceMonitor.enable: true}, source: smnew}
    - api: policy/v1beta1
      kinds: [PodDisruptionBudget]
      when: {version: "<=0.21.0", values.podDisruptionBudget.enabled: true}
      fix: use 0.21.1 or later, which has policy/v1, or switch podDisruptionBudget.enabled off
      source: pdb
    - {secret: controller-manager, nameFrom: authSecret.name, when: {values.authSecret.enabled: true, values.authSecret.create: false}, source: values}
  traps:
    - when:
        skipCrds: false
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has Runner, RunnerDeployment and RunnerReplicaSet CRDs that are too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: crds
    - when: {version: ">=0.23.4", values.metrics.serviceMonitor: {type: boolean}}
      reason: takes metrics.serviceMonitor as a map, not a boolean
      fix: set metrics.serviceMonitor.enable instead
      source: smnew
    - when: {version: "<0.23.4", values.metrics.serviceMonitor: {type: map}}
      severity: warning
      reason: takes metrics.serviceMonitor as a boolean, so any map switches the monitor on
      fix: set metrics.serviceMonitor to true or false
      source: sm
  upgrade:
    - {always: "the CRDs must match the controller, so replace them first if they are kept outside the chart", source: upgrading}
    - {at: 0.23.4, change: metrics.serviceMonitor turns from a boolean into a map with the key enable, when: {values.metrics.serviceMonitor: true}, source: [smnew, sm]}
  drift:
    - {when: {skipCrds: false}, group: apiextensions.k8s.io, kind: CustomResourceDefinition, pointer: /spec/preserveUnknownFields, source: preserve}
  notes:
    - {text: "Only the community maintains it, and its last chart dates from 2023-11-27. GitHub supports gha-runner-scale-set-controller with gha-runner-scale-set instead.", source: readme}
  unknown:
    - supported Kubernetes range
    - cert-manager version range beyond serving cert-manager.io/v1
    - whether GitHub still accepts runners from app 0.25.2
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/README.md
    readme20: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/README.md
    chart: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/charts/actions-runner-controller/Chart.yaml
    values: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/charts/actions-runner-controller/values.yaml
    crds: https://github.com/actions/actions-runner-controller/tree/actions-runner-controller-0.20.2/charts/actions-runner-controller/crds
    cert: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/charts/actions-runner-controller/templates/certificate.yaml
    pdb: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/charts/actions-runner-controller/templates/controller.pdb.yaml
    sm: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.20.2/charts/actions-runner-controller/templates/controller.metrics.serviceMonitor.yaml
    smnew: https://github.com/actions/actions-runner-controller/blob/actions-runner-controller-0.23.4/charts/actions-runner-controller/templates/controller.metrics.serviceMonitor.yaml
    upgrading: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/charts/actions-runner-controller/docs/UPGRADING.md
    preserve: https://github.com/actions/actions-runner-controller/tree/actions-runner-controller-0.23.7/charts/actions-runner-controller/crds
