apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: provider-crossplane-akuity}
spec:
  description: Crossplane provider for Argo CD and Kargo on the Akuity Platform
  aliases: [provider-akuity]
  version: v0.4.1
  namespace: crossplane-system
  protect: true
  singleton: true
  asOf: "2026-04-30"
  inputs:
    akuityProviderPackage:
      description: The provider's package without its tag, for a mirror
      default: us-docker.pkg.dev/akuity/crossplane/provider
      pattern: "[a-z0-9][a-z0-9.:-]*(/[a-z0-9._-]+)+"
  manifests:
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      metadata: {name: "${cluster.name}-provider-akuity"}
      spec: {package: "${akuityProviderPackage}:${component.version}"}
  releases:
    - {from: v0.1.0, latest: v0.1.1, source: meta3}
    - {from: v0.2.0, latest: v0.2.4, source: meta3}
    - {from: v0.3.0, latest: v0.3.1, source: meta3}
    - {from: v0.4.0, latest: v0.4.1, source: meta4}
  provides:
    - {api: akuity.crossplane.io/v1alpha1, kinds: [ProviderConfig, ProviderConfigUsage], source: crds3}
    - {api: akuity.crossplane.io/v1alpha1, kinds: [StoreConfig], versions: "<0.4.0", source: [crds3, crds4]}
    - {api: core.akuity.crossplane.io/v1alpha1, kinds: [Instance, Cluster], source: crds3}
    - api: core.akuity.crossplane.io/v1alpha1
      kinds: [InstanceIpAllowList, KargoInstance, KargoAgent, KargoDefaultShardAgent]
      versions: ">=0.4.0"
      source: crds4
  requires:
    - {component: crossplane, when: {version: "<0.4.0"}, source: meta3}
    - component: crossplane
      range: ">=1.19.0"
      when: {version: ">=0.4.0"}
      reason: its package declares Crossplane 1.19 or later, and v0.3.1 is the newest release without that limit
      source: [meta4, meta3, readme]
  upgrade:
    - {at: v0.4.0, change: "StoreConfig and publishConnectionDetailsTo are gone; remove them from your manifests first", source: [install, crds4]}
  notes:
    - {text: One package serves Crossplane 1.19 and 2.x, source: readme}
    - {text: Manifests of v1alpha1 written for earlier releases stay valid on v0.4, source: readme}
    - {text: The package is also published as xpkg.upbound.io/akuity/provider-crossplane-akuity, source: [make, example]}
  unknown:
    - Real minimum Crossplane before v0.4.0
    - Whether v0.3.x runs on Crossplane 2
    - Which tags each registry holds
    - Kubernetes range
  sources:
    readme: https://github.com/akuity/provider-crossplane-akuity/blob/b36f0fd452b4ac2332bae7095dbef09bfa84debc/README.md
    make: https://github.com/akuity/provider-crossplane-akuity/blob/b36f0fd452b4ac2332bae7095dbef09bfa84debc/Makefile
    example: https://github.com/akuity/provider-crossplane-akuity/blob/b36f0fd452b4ac2332bae7095dbef09bfa84debc/examples/provider/provider.yaml
    meta3: https://github.com/akuity/provider-crossplane-akuity/blob/v0.3.1/package/crossplane.yaml
    meta4: https://github.com/akuity/provider-crossplane-akuity/blob/v0.4.0/package/crossplane.yaml
    crds3: https://github.com/akuity/provider-crossplane-akuity/tree/v0.3.0/package/crds
    crds4: https://github.com/akuity/provider-crossplane-akuity/tree/v0.4.0/package/crds
    install: https://github.com/akuity/provider-crossplane-akuity/blob/v0.4.1/docs/guides/install-and-configure.md
