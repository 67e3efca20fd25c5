apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: argo-rollouts}
spec:
  description: Canary and blue-green deployments
  asOf: "2026-07-02"
  chart: {repoURL: "https://argoproj.github.io/argo-helm", name: argo-rollouts, otherRepoURLs: ["oci://ghcr.io/argoproj/argo-helm"], source: [readme, publish]}
  version: 2.41.0
  protect: true
  defaults:
    # Argo CD 3 would show the CRDs as OutOfSync for ever.
    - when: {version: "<2.40.8"}
      patch:
        spec:
          ignoreDifferences:
            - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, jsonPointers: [/spec/preserveUnknownFields]}
  chartDefaults: {installCRDs: true}
  releases:
    - {from: 2.37.0, latest: 2.37.8, app: v1.7.1, appLatest: v1.7.2, source: chart}
    - {from: 2.38.0, latest: 2.38.2, app: v1.7.2, source: chart}
    - {from: 2.39.0, latest: 2.39.6, app: v1.8.0, appLatest: v1.8.3, source: chart}
    - {from: 2.39.6, latest: 2.39.6, app: v1.8.3, supported: "1.28-1.31", source: ci8}
    - {from: 2.40.0, latest: 2.40.10, app: v1.8.3, appLatest: v1.9.0, source: chart}
    - {from: 2.41.0, latest: 2.41.0, app: v1.9.0, source: chart}
  provides:
    - {api: argoproj.io/v1alpha1, kinds: [Rollout, AnalysisRun, AnalysisTemplate, ClusterAnalysisTemplate, Experiment], when: {values.installCRDs: true}, source: [templates, values]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.controller.metrics.enabled: true, values.controller.metrics.serviceMonitor.enabled: true}, source: templates}
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {values.dashboard.enabled: true, values.dashboard.httproute.enabled: true}, source: templates}
  drift:
    - {when: {version: "<2.40.8", values.installCRDs: true}, group: apiextensions.k8s.io, kind: CustomResourceDefinition, pointer: /spec/preserveUnknownFields, source: preserve}
  notes:
    - {text: "Upstream's end-to-end tests run v1.8.3 on Kubernetes 1.28-1.31, and v1.9.1 on 1.32-1.35.", source: [ci9, ci8]}
    - {text: "No upgrade stops are stated. Rollouts in flight pause, and resume under the new controller.", source: install}
    - {text: "installCRDs and keepCRDs are on by default.", source: values}
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: templates}
  unknown:
    - tested range of app v1.7
    - chart for app v1.9.1
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/argoproj/argo-helm/blob/af0a9310bacbaa4636018dfe22c801a6d33a5c43/charts/argo-cd/README.md
    publish: https://github.com/argoproj/argo-helm/blob/af0a9310bacbaa4636018dfe22c801a6d33a5c43/.github/workflows/publish.yml
    chart: https://github.com/argoproj/argo-helm/blob/argo-rollouts-2.41.0/charts/argo-rollouts/Chart.yaml
    values: https://github.com/argoproj/argo-helm/blob/af0a9310bacbaa4636018dfe22c801a6d33a5c43/charts/argo-rollouts/values.yaml
    templates: https://github.com/argoproj/argo-helm/tree/af0a9310bacbaa4636018dfe22c801a6d33a5c43/charts/argo-rollouts/templates
    install: https://github.com/argoproj/argo-rollouts/blob/9f8d111d8f8e3e88b6d7f8bbdf62fd3cd863ef9d/docs/installation.md
    ci8: https://github.com/argoproj/argo-rollouts/blob/v1.8.3/.github/workflows/testing.yaml
    ci9: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/.github/workflows/testing.yaml
    preserve: https://github.com/argoproj/argo-helm/tree/argo-rollouts-2.40.7/charts/argo-rollouts/templates/crds
