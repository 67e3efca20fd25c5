apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: crossplane}
spec:
  description: Manages cloud infrastructure through Kubernetes objects
  asOf: "2026-08-07"
  chart: {repoURL: "https://charts.crossplane.io/stable", name: crossplane, source: install}
  version: 2.3.4
  namespace: crossplane-system
  protect: true
  singleton: true
  releases:
    - {from: 1.15.0, latest: 1.15.6, app: v1.15.0, appLatest: v1.15.6, eol: "2024-11", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 1.16.0, latest: 1.16.5, app: v1.16.0, appLatest: v1.16.5, eol: "2025-02", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 1.17.0, latest: 1.17.6, app: v1.17.0, appLatest: v1.17.6, eol: "2025-05", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 1.18.0, latest: 1.18.5, app: v1.18.0, appLatest: v1.18.5, eol: "2025-08", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 1.19.0, latest: 1.19.3, app: v1.19.0, appLatest: v1.19.3, eol: "2025-11", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 1.20.0, latest: 1.20.11, app: v1.20.0, appLatest: v1.20.11, source: [chart, readme18, readme20, readme23, readme]}
    - {from: 2.0.0, latest: 2.0.8, app: v2.0.0, appLatest: v2.0.8, eol: "2026-05", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 2.1.0, latest: 2.1.8, app: v2.1.0, appLatest: v2.1.8, eol: "2026-08", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 2.2.0, latest: 2.2.4, app: v2.2.0, appLatest: v2.2.4, eol: "2026-11", source: [chart, readme18, readme20, readme23, readme]}
    - {from: 2.3.0, latest: 2.3.4, app: v2.3.0, appLatest: v2.3.4, eol: "2027-02", source: [chart, readme18, readme20, readme23, readme]}
  provides:
    - {api: pkg.crossplane.io/v1, kinds: [Provider, ProviderRevision, Configuration, ConfigurationRevision], source: crds17}
    - {api: pkg.crossplane.io/v1, kinds: [Function, FunctionRevision], versions: ">=1.17.0", source: crds17}
    - {api: pkg.crossplane.io/v1beta1, kinds: [DeploymentRuntimeConfig, Function, FunctionRevision, Lock], source: crds17}
    - {api: pkg.crossplane.io/v1beta1, kinds: [ImageConfig], versions: ">=1.18.0", source: crds2}
    - {api: pkg.crossplane.io/v1alpha1, kinds: [ControllerConfig], versions: "<2.0.0", use: pkg.crossplane.io/v1beta1 DeploymentRuntimeConfig, source: [v2, crds17]}
    - {api: secrets.crossplane.io/v1alpha1, kinds: [StoreConfig], versions: "<2.0.0", source: [crds17, crds2]}
    - {api: apiextensions.crossplane.io/v1, kinds: [CompositeResourceDefinition, Composition, CompositionRevision], source: crds17}
    - {api: apiextensions.crossplane.io/v2, kinds: [CompositeResourceDefinition], versions: ">=2.0.0", source: crds2}
    - {api: apiextensions.crossplane.io/v1beta1, kinds: [CompositionRevision], versions: "<2.0.0", source: [crds17, crds2]}
    - {api: apiextensions.crossplane.io/v1alpha1, kinds: [EnvironmentConfig], versions: "<2.0.0", source: [crds17, crds2]}
    - {api: apiextensions.crossplane.io/v1beta1, kinds: [EnvironmentConfig], versions: ">=1.18.0", source: crds2}
    - {api: apiextensions.crossplane.io/v1alpha1, kinds: [Usage], source: crds17}
    - {api: apiextensions.crossplane.io/v1beta1, kinds: [Usage], versions: ">=1.19.0", source: crds2}
    - {api: apiextensions.crossplane.io/v1alpha1, kinds: [ManagedResourceDefinition, ManagedResourceActivationPolicy], versions: ">=2.0.0", source: crds2}
    - {api: protection.crossplane.io/v1beta1, kinds: [Usage, ClusterUsage], versions: ">=2.0.0", source: crds2}
    - {api: ops.crossplane.io/v1alpha1, kinds: [Operation, CronOperation, WatchOperation], versions: ">=2.0.0", source: crds2}
  traps:
    - when:
        version: ">=2.0.0"
        any:
          - {values.provider.packages: &hostless {matches: "(?!localhost/)[^./:]+(/.*|:[^/]*)?"}}
          - {values.configuration.packages: *hostless}
          - {values.function.packages: *hostless}
      reason: needs a registry host in every package reference
      fix: start each package with its registry, such as xpkg.crossplane.io/
      source: [v2, values]
    - when: {version: ">=2.0.0", values.args: {matches: "--registry(=.*)?"}}
      reason: has no --registry flag
      fix: remove it from args, and name the registry in each package reference
      source: v2
  upgrade:
    - {step: minor, newestPatch: true, strength: required, source: upgrade}
    - {stop: "1.20", strength: required, reason: only 1.20 can be upgraded to 2.0, source: v2}
    - {stop: "2.0", strength: required, reason: 2.0 comes before 2.1, source: v2}
    - {at: 1.20.0, change: package references with no host resolve to xpkg.crossplane.io instead of xpkg.upbound.io, source: [reg20, reg19]}
    - at: 2.0.0
      change: >-
        Composition mode Resources, ControllerConfig (use DeploymentRuntimeConfig), external secret stores, connection details on
        composite resources and the --registry flag are gone; every package reference needs a registry host; upgrade the core before providers
      source: v2
  advisories:
    - id: GHSA-wfqx-gjrf-g28r
      summary: the package signature check can be bypassed with a mutable tag
      versions: "<=2.2.2 || >=2.3.0 <=2.3.2"
      fix: use 2.2.4, 2.3.4 or later
      source: vuln
  notes:
    - {text: "No Kubernetes range is published; the docs ask for a minor that Kubernetes itself still supports.", source: [install, install17]}
    - {text: "1.20 has no end-of-life date: its support is extended, for critical fixes only.", source: readme}
    - {text: "The chart renders no CRDs. They exist only once Crossplane has started, so Provider objects need a later wave, and server-side apply is not needed.", source: [chartdir, init]}
    - {text: "The Argo CD that manages Crossplane objects must set application.resourceTrackingMethod to annotation.", source: argo}
    - {text: "Upstream also advises Argo CD 2.4.8 or later, health checks for *.crossplane.io and *.upbound.io, excluding ProviderConfigUsage, and ARGOCD_K8S_CLIENT_QPS=300 with many CRDs.", source: argo}
  unknown:
    - tested Kubernetes minors
    - downgrade policy for core
    - advisory severity and any other advisories
    - "2.4 and 2.5 (planned for 2026-08 and 2026-11, no tag seen)"
  sources:
    chart: https://github.com/crossplane/crossplane/blob/v1.17.0/cluster/charts/crossplane/Chart.yaml
    chartdir: https://github.com/crossplane/crossplane/tree/v1.17.0/cluster/charts/crossplane
    values: https://github.com/crossplane/crossplane/blob/v1.17.0/cluster/charts/crossplane/values.yaml
    init: https://github.com/crossplane/crossplane/blob/v1.17.0/cmd/crossplane/core/init.go
    crds17: https://github.com/crossplane/crossplane/tree/v1.17.0/cluster/crds
    crds2: https://github.com/crossplane/crossplane/tree/v2.0.0/cluster/crds
    readme: https://github.com/crossplane/crossplane/blob/2d040d2daf4e001799c4154a4a09b9e1f40d7fde/README.md
    readme18: https://github.com/crossplane/crossplane/blob/v1.18.0/README.md
    readme20: https://github.com/crossplane/crossplane/blob/v1.20.0/README.md
    readme23: https://github.com/crossplane/crossplane/blob/v2.3.0/README.md
    vuln: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5709.yaml
    reg19: https://github.com/crossplane/crossplane/blob/v1.19.0/internal/xpkg/name.go
    reg20: https://github.com/crossplane/crossplane/blob/v1.20.0/internal/xpkg/name.go
    install: https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/get-started/install.md
    install17: https://github.com/crossplane/docs/blob/v1.17-archive/content/v1.17/software/install.md
    upgrade: https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/guides/upgrade-crossplane.md
    v2: https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/guides/upgrade-to-crossplane-v2.md
    argo: https://github.com/crossplane/docs/blob/56a4808efd1640ac39aa851c8adf17bacb6283c3/content/master/guides/crossplane-with-argo-cd.md
