apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: argocd-image-updater}
spec:
  description: Updates the images of Argo CD's Applications
  asOf: "2026-07-02"
  chart: {repoURL: "https://argoproj.github.io/argo-helm", name: argocd-image-updater, otherRepoURLs: ["oci://ghcr.io/argoproj/argo-helm"], source: address}
  version: 1.2.4
  namespace: argocd
  chartDefaults:
    crds: {install: true}
  releases:
    - {from: 0.11.0, latest: 0.11.0, app: v0.14.0, source: index}
    - {from: 0.11.1, latest: 0.12.0, app: v0.15.0, appLatest: v0.15.2, source: index}
    - {from: 0.12.1, latest: 0.12.3, app: v0.16.0, source: index}
    - {from: 0.13.0, latest: 0.14.0, app: v0.17.0, source: index}
    - {from: 1.0.0, latest: 1.0.5, app: v1.0.0, appLatest: v1.0.2, source: index}
    - {from: 1.1.0, latest: 1.1.5, app: v1.1.0, appLatest: v1.1.1, source: index}
    - {from: 1.2.0, latest: 1.2.4, app: v1.2.0, appLatest: v1.2.2, source: index}
  provides:
    - {api: argocd-image-updater.argoproj.io/v1alpha1, kinds: [ImageUpdater], versions: ">=1.0.0", when: {values.crds.install: true}, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.metrics.enabled: true, values.metrics.serviceMonitor.enabled: true}, source: templates}
  notes:
    - {text: "From 1.0 it must run on the cluster that holds the Applications.", source: readme}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/argoproj/argo-helm/blob/argocd-image-updater-1.2.4/charts/argocd-image-updater/README.md
    index: https://github.com/argoproj/argo-helm/blob/c77d0b1727b595d9732ab9bad2f308c73da0416c/index.yaml
    templates: https://github.com/argoproj/argo-helm/tree/argocd-image-updater-1.2.4/charts/argocd-image-updater
    address: https://github.com/argoproj/argo-helm/blob/argocd-image-updater-1.2.4/README.md
