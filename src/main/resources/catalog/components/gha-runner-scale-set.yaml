apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: gha-runner-scale-set}
spec:
  description: A scale set of self-hosted GitHub Actions runners
  asOf: "2026-06-30"
  chart: {repoURL: "oci://ghcr.io/actions/actions-runner-controller-charts", name: gha-runner-scale-set, source: publish}
  version: 0.14.2
  namespace: arc-runners
  inputs:
    githubOrg: {description: The GitHub organization, optional: true, example: acme, pattern: "[A-Za-z0-9][A-Za-z0-9-]*"}
  defaults:
    - values:
        controllerServiceAccount: {name: gha-runner-scale-set-controller, namespace: arc-systems}
    - when: {not: {values.githubConfigSecret: {set: true}}}
      values: {githubConfigSecret: github-config}
    - when: {inputs.githubOrg: {set: true}}
      values: {githubConfigUrl: "https://github.com/${githubOrg}"}
  sampleValues: {githubConfigUrl: "https://github.com/sample", githubConfigSecret: sample, controllerServiceAccount: {namespace: sample, name: sample}}
  releases:
    - {from: 0.9.0, latest: 0.9.3, app: 0.9.0, appLatest: 0.9.3, source: ghachart}
    - {from: 0.10.0, latest: 0.10.1, app: 0.10.0, appLatest: 0.10.1, source: ghachart}
    - {from: 0.11.0, latest: 0.11.0, app: 0.11.0, source: ghachart}
    - {from: 0.12.0, latest: 0.12.1, app: 0.12.0, appLatest: 0.12.1, source: ghachart}
    - {from: 0.13.0, latest: 0.13.1, app: 0.13.0, appLatest: 0.13.1, source: ghachart}
    - {from: 0.14.0, latest: 0.14.2, app: 0.14.0, appLatest: 0.14.2, source: ghachart}
  requires:
    - component: gha-runner-scale-set-controller
      skew: {precision: patch}
      when: {version: "<0.12.0"}
      reason: the controller deletes a scale set whose version is not exactly its own
      source: match11
    - component: gha-runner-scale-set-controller
      skew: {precision: minor}
      when: {version: ">=0.12.0"}
      reason: the controller deletes a scale set of another minor version
      source: [match12, match]
    - {secret: github-config, nameFrom: githubConfigSecret, when: {values.githubConfigSecret: {type: string}}, source: lookup}
  traps:
    - when: {any: [{values.controllerServiceAccount.name: false}, {values.controllerServiceAccount.namespace: false}]}
      reason: looks its controller up in the live cluster, which fails under Argo CD, unless controllerServiceAccount names it
      fix: set controllerServiceAccount.name and controllerServiceAccount.namespace
      source: lookup
    # No default can stand in for it, and an unfinished spec is still worth judging.
    - when: {values.githubConfigUrl: false}
      severity: warning
      reason: does not render without githubConfigUrl
      fix: set the input githubOrg, or the value githubConfigUrl
      source: runnerset
  unknown:
    - supported Kubernetes range
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    publish: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/.github/workflows/gha-publish-chart.yaml
    ghachart: https://github.com/actions/actions-runner-controller/blob/gha-runner-scale-set-0.14.2/charts/gha-runner-scale-set-controller/Chart.yaml
    lookup: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/charts/gha-runner-scale-set/templates/_helpers.tpl
    match11: https://github.com/actions/actions-runner-controller/blob/gha-runner-scale-set-0.11.0/controllers/actions.github.com/autoscalingrunnerset_controller.go
    match12: https://github.com/actions/actions-runner-controller/blob/gha-runner-scale-set-0.12.0/controllers/actions.github.com/autoscalingrunnerset_controller.go
    match: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2781c2f2bd4f0033fbb436465c5c1/apis/actions.github.com/v1alpha1/version.go
    runnerset: https://github.com/actions/actions-runner-controller/blob/gha-runner-scale-set-0.14.2/charts/gha-runner-scale-set/templates/autoscalingrunnerset.yaml
