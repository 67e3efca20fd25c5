apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cluster-api-operator}
spec:
  description: Installs and upgrades Cluster API providers
  chart: {repoURL: "https://kubernetes-sigs.github.io/cluster-api-operator", name: cluster-api-operator, source: helm}
  version: 0.28.0
  namespace: capi-operator-system
  protect: true
  singleton: true
  asOf: "2026-07-20"
  releases:
    - {from: 0.14.0, latest: 0.14.0, app: v0.14.0, source: chart}
    - {from: 0.15.0, latest: 0.15.1, app: v0.15.0, appLatest: v0.15.1, source: chart}
    - {from: 0.16.0, latest: 0.16.0, app: v0.16.0, source: chart}
    - {from: 0.17.0, latest: 0.17.1, app: v0.17.0, appLatest: v0.17.1, source: chart}
    - {from: 0.18.0, latest: 0.18.1, app: v0.18.0, appLatest: v0.18.1, source: chart}
    - {from: 0.19.0, latest: 0.19.0, app: v0.19.0, source: chart}
    - {from: 0.20.0, latest: 0.20.0, app: v0.20.0, source: chart}
    - {from: 0.21.0, latest: 0.21.0, app: v0.21.0, source: chart}
    - {from: 0.22.0, latest: 0.22.0, app: v0.22.0, source: chart}
    - {from: 0.23.0, latest: 0.23.1, app: v0.23.0, appLatest: v0.23.1, source: chart}
    - {from: 0.23.0, latest: 0.23.0, app: v0.23.0, edition: 3, source: repository}
    - {from: 0.24.0, latest: 0.24.1, app: v0.24.0, appLatest: v0.24.1, source: chart}
    - {from: 0.25.0, latest: 0.25.0, app: v0.25.0, source: chart}
    - {from: 0.26.0, latest: 0.26.0, app: v0.26.0, source: chart}
    - {from: 0.27.0, latest: 0.27.0, app: v0.27.0, source: chart}
    - {from: 0.28.0, latest: 0.28.0, app: v0.28.0, source: chart}
  provides:
    - api: operator.cluster.x-k8s.io/v1alpha2
      kinds: [CoreProvider, BootstrapProvider, ControlPlaneProvider, InfrastructureProvider, AddonProvider, IPAMProvider, RuntimeExtensionProvider]
      source: crds
    - api: operator.cluster.x-k8s.io/v1alpha1
      kinds: [CoreProvider, BootstrapProvider, ControlPlaneProvider, InfrastructureProvider]
      versions: "<0.20.0"
      source: crds
  requires:
    - {component: cert-manager, api: cert-manager.io/v1, reason: its webhook's certificate comes from cert-manager, source: [prereq, cert]}
  traps:
    - when: {version: ">=0.19.0", all: [{values.core: {type: string}}, {values.core: true}]}
      reason: takes core as a map by provider name, not a string
      fix: "write core: {cluster-api: {version: ...}}"
      source: [values19, values18]
    - when: {version: ">=0.19.0", all: [{values.infrastructure: {type: string}}, {values.infrastructure: true}]}
      reason: takes infrastructure as a map by provider name, not a string
      fix: "write infrastructure: {aws: {version: ...}}"
      source: [values19, values18]
  upgrade:
    - at: 0.19.0
      change: the values core and infrastructure change from strings to maps by provider name
      when: {any: [{values.core: true}, {values.infrastructure: true}]}
      source: [values19, values18]
    - {avoid: 0.23.1, reason: "it is tagged, but the chart repository ends that line at 0.23.0", edition: 3, source: repository}
  notes:
    - {text: "Before 0.24.0 it installs providers of the contracts v1alpha4 and v1beta1; from 0.24.0, v1beta1 and v1beta2", source: [check23, check24, check28]}
    - {text: Providers set in the chart's values carry Helm post-install and post-upgrade hook annotations and the sync waves 1 and 2, source: templates}
    - {text: "0.28.0 is built against Cluster API v1.12.10, which is not a limit", source: gomod}
  unknown:
    - Kubernetes range
    - Skip or downgrade rules for the operator
    - Whether 0.28.0 is tested with Cluster API v1.13 or v1.14
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    helm: https://github.com/kubernetes-sigs/cluster-api-operator/blob/46918b657109212410b71c7e0401f63b0198406d/docs/book/src/02_installation/04_helm-chart-installation.md
    prereq: https://github.com/kubernetes-sigs/cluster-api-operator/blob/46918b657109212410b71c7e0401f63b0198406d/docs/book/src/02_installation/01_prerequisites.md
    cert: https://github.com/kubernetes-sigs/cluster-api-operator/blob/46918b657109212410b71c7e0401f63b0198406d/config/certmanager/certificate.yaml
    chart: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.28.0/hack/charts/cluster-api-operator/Chart.yaml
    templates: https://github.com/kubernetes-sigs/cluster-api-operator/tree/46918b657109212410b71c7e0401f63b0198406d/hack/charts/cluster-api-operator/templates
    values18: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.18.0/hack/charts/cluster-api-operator/values.yaml
    values19: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.19.0/hack/charts/cluster-api-operator/values.yaml
    gomod: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.28.0/go.mod
    crds: https://github.com/kubernetes-sigs/cluster-api-operator/tree/v0.20.0/config/crd/bases
    check23: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.23.1/internal/controller/phases.go
    check24: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.24.0/internal/controller/phases.go
    check28: https://github.com/kubernetes-sigs/cluster-api-operator/blob/v0.28.0/internal/controller/phase_load.go
    repository: https://github.com/kubernetes-sigs/cluster-api-operator/blob/46918b657109212410b71c7e0401f63b0198406d/index.yaml
