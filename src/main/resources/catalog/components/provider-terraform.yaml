apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: provider-terraform}
spec:
  description: The Crossplane provider that runs Terraform modules
  asOf: "2026-08-20"
  version: v1.1.1
  namespace: crossplane-system
  protect: true
  manifests:
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      metadata: {name: provider-terraform}
      spec:
        package: xpkg.upbound.io/upbound/provider-terraform:${component.version}
  releases:
    - {from: v0.15.0, latest: v0.15.0, source: [meta0, meta, gomod]}
    - {from: v0.16.0, latest: v0.16.0, source: [meta0, meta, gomod]}
    - {from: v0.17.0, latest: v0.17.3, source: [meta0, meta, gomod]}
    - {from: v0.18.0, latest: v0.18.5, source: [meta0, meta, gomod]}
    - {from: v0.19.0, latest: v0.19.8, source: [meta0, meta, gomod]}
    - {from: v0.20.0, latest: v0.20.4, source: [meta0, meta, gomod]}
    - {from: v0.21.0, latest: v0.21.2, source: [meta0, meta, gomod]}
    - {from: v1.0.0, latest: v1.0.5, source: [meta0, meta, gomod]}
    - {from: v1.1.0, latest: v1.1.1, source: [meta0, meta, gomod]}
  provides:
    - {api: tf.upbound.io/v1beta1, kinds: [Workspace, ProviderConfig, ProviderConfigUsage], source: crds0}
    - {api: tf.upbound.io/v1beta1, kinds: [StoreConfig], versions: "<1.0.0", source: [crds0, crds1]}
    - {api: tf.m.upbound.io/v1beta1, kinds: [Workspace, ProviderConfig, ClusterProviderConfig, ProviderConfigUsage], versions: ">=1.0.0", source: crds1}
  requires:
    - {component: crossplane, api: pkg.crossplane.io/v1, source: [meta, meta0]}
  upgrade:
    - {at: v1.0.0, change: the provider moves to crossplane-runtime v2 and declares the SafeStart capability, source: [meta, gomod]}
  notes:
    - {text: "The package is xpkg.upbound.io/upbound/provider-terraform.", source: quickstart}
    - {text: "upbound/provider-terraform is archived, and work continues in crossplane-contrib/provider-terraform.", source: [oldreadme, readme]}
    - {text: "Terraform is frozen at 1.5.7; upstream suggests provider-opentofu for anything newer.", source: readme}
    - {text: "No release declares a minimum Crossplane. v1.0.0 was developed against 1.17.1, and the code after v1.1.1 against 2.0.2.", source: [meta, oldmake, make]}
    - {text: "It is built with crossplane-runtime v1.14.3 (v0.15), v1.15.1 (v0.16), v1.16.0 (v0.17 to v0.21) and v2.0.0 (v1), which is not a limit.", source: gomod}
  unknown:
    - real minimum Crossplane for v1.x
    - which tags are pullable from the registry without a subscription
    - Kubernetes range
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    oldreadme: https://github.com/upbound/provider-terraform/blob/dfbed9de9e2617cb9c2083a66417a099c919f6e4/README.md
    oldmake: https://github.com/upbound/provider-terraform/blob/dfbed9de9e2617cb9c2083a66417a099c919f6e4/Makefile
    meta0: https://github.com/upbound/provider-terraform/blob/v0.20.4/package/crossplane.yaml
    crds0: https://github.com/upbound/provider-terraform/tree/v0.20.0/package/crds
    crds1: https://github.com/upbound/provider-terraform/tree/v1.0.0/package/crds
    readme: https://github.com/crossplane-contrib/provider-terraform/blob/ac4477804e4c97f9c31896d6f910e176b4585c84/README.md
    make: https://github.com/crossplane-contrib/provider-terraform/blob/ac4477804e4c97f9c31896d6f910e176b4585c84/Makefile
    quickstart: https://github.com/crossplane-contrib/provider-terraform/blob/ac4477804e4c97f9c31896d6f910e176b4585c84/docs/monolith/Quickstart.md
    meta: https://github.com/crossplane-contrib/provider-terraform/blob/v1.1.1/package/crossplane.yaml
    gomod: https://github.com/crossplane-contrib/provider-terraform/blob/v1.1.1/go.mod
