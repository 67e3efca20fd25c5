apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: kyverno}
spec:
  description: Validates, changes and generates objects by policy
  asOf: "2026-08-21"
  chart: {repoURL: "https://kyverno.github.io/kyverno", name: kyverno, source: readme}
  version: 3.8.2
  protect: true
  singleton: true
  defaults:
    - syncOptions: [ServerSideApply=true]
      patch:
        metadata:
          annotations: {argocd.argoproj.io/compare-options: "ServerSideDiff=true,IncludeMutationWebhook=true"}
        spec:
          ignoreDifferences:
            - {group: rbac.authorization.k8s.io, kind: ClusterRole, jqPathExpressions: ["select(.aggregationRule != null) | .rules"]}
    - when: {version: ">=3.3.0"}
      values: {config: {preserve: false}}
  chartDefaults:
    crds: {install: true}
    config: {preserve: true}
  releases:
    - {from: 3.2.0, latest: 3.2.9, app: v1.12.0, appLatest: v1.12.7, kubeVersion: ">=1.25.0-0", supported: "1.26-1.29", source: [chart, k17, k18, k14]}
    - {from: 3.2.8, latest: 3.2.8, app: v1.12.6, kubeVersion: ">=1.25.0-0", edition: 3, source: index}
    - {from: 3.3.0, latest: 3.3.9, app: v1.13.0, appLatest: v1.13.6, kubeVersion: ">=1.25.0-0", supported: "1.28-1.31", source: [chart, k17, k18, k14]}
    - {from: 3.4.0, latest: 3.4.6, app: v1.14.0, appLatest: v1.14.5, kubeVersion: ">=1.25.0-0", supported: "1.29-1.32", source: [chart, k17, k18, k14]}
    - {from: 3.5.0, latest: 3.5.3, app: v1.15.0, appLatest: v1.15.3, kubeVersion: ">=1.25.0-0", supported: "1.30-1.33", source: [chart, k14, k18, k17]}
    - {from: 3.6.0, latest: 3.6.4, app: v1.16.0, appLatest: v1.16.4, kubeVersion: ">=1.25.0-0", supported: "1.31-1.34", source: [chart, k14, k18, k17]}
    - {from: 3.7.0, latest: 3.7.2, app: v1.17.0, appLatest: v1.17.2, kubeVersion: ">=1.25.0-0", supported: "1.32-1.35", source: [chart, k14, k18, k17]}
    - {from: 3.8.0, latest: 3.8.2, app: v1.18.0, appLatest: v1.18.2, kubeVersion: ">=1.25.0-0", supported: "1.33-1.35", source: [chart, k14, k17, k18]}
    - {from: 3.9.0, latest: 3.9.0, app: v1.19.0, kubeVersion: ">=1.25.0-0", source: [chart, k14, k17, k18]}
  provides:
    - {api: kyverno.io/v1, kinds: [ClusterPolicy, Policy], partial: true, when: &crds {values.crds.install: true}, source: crds}
    - {api: kyverno.io/v2, kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException], partial: true, when: *crds, source: crds}
    - {api: kyverno.io/v2beta1, kinds: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException], partial: true, when: *crds, source: crds}
    - {api: kyverno.io/v2alpha1, kinds: [GlobalContextEntry], partial: true, when: *crds, source: crds}
    - {api: wgpolicyk8s.io/v1alpha2, kinds: [PolicyReport, ClusterPolicyReport], when: *crds, source: crds}
    - {api: policies.kyverno.io/v1alpha1, kinds: [ValidatingPolicy, ImageValidatingPolicy, PolicyException], partial: true, versions: ">=3.4.0", when: *crds, source: crds}
    - {api: policies.kyverno.io/v1alpha1, kinds: [MutatingPolicy, GeneratingPolicy, DeletingPolicy], versions: ">=3.5.0", when: *crds, source: crds}
    - {api: policies.kyverno.io/v1beta1, kinds: &policies [ValidatingPolicy, ImageValidatingPolicy, MutatingPolicy, GeneratingPolicy, DeletingPolicy, PolicyException], partial: true, versions: ">=3.6.0", when: *crds, source: crds}
    - {api: policies.kyverno.io/v1, kinds: *policies, partial: true, versions: ">=3.7.0", when: *crds, source: crds}
  requires:
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {any: [{values.admissionController.serviceMonitor.enabled: true}, {values.backgroundController.serviceMonitor.enabled: true}]}
      source: templates
    - {api: cert-manager.io/v1, kinds: [Certificate], when: {values.admissionController.certManager.enabled: true, values.admissionController.createSelfSignedCert: false}, source: templates}
  traps:
    - when:
        values.crds.install: true
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has ClusterPolicy and Policy CRDs that are too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: [platform, crds]
    - when: {version: ">=3.3.0", values.config.preserve: true}
      severity: warning
      reason: has a post-delete hook that leaves an app-of-apps out of sync while config.preserve is on
      fix: set config.preserve to false
      source: platform
  upgrade:
    - {at: 3.0.0, change: going from chart 2 to 3 (Kyverno 1.10) takes a manual migration, source: upgrading}
    - {avoid: 3.2.9, reason: "it is tagged, but the chart repository ends that line at 3.2.8", edition: 3, source: index}
  advisories:
    - id: CVE-2026-22039
      summary: cross-namespace privilege escalation through apiCall
      appVersions: "<1.15.3 || >=1.16.0 <1.16.3"
      source: cve-2026-22039
    - id: CVE-2026-41323
      summary: service account token leaked through apiCall
      appVersions: "<1.17.0"
      source: cve-2026-41323
  notes:
    - {text: "Minors may be skipped if the notes of each one are read.", source: upgrading}
    - {text: "Upstream advises server-side diff with mutation webhooks (Argo CD 2.10 or later), and ignoring the rules of aggregated ClusterRoles.", source: platform}
  unknown:
    - Kubernetes range of app 1.19 (chart 3.9)
    - downgrade policy
  sources:
    readme: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/charts/kyverno/README.md
    chart: https://github.com/kyverno/kyverno/blob/kyverno-chart-3.9.0/charts/kyverno/Chart.yaml
    crds: https://github.com/kyverno/kyverno/tree/v1.19.0/config/crds
    templates: https://github.com/kyverno/kyverno/tree/111e07bbecc66abfde36ab99969af22d7a961003/charts/kyverno/templates
    k14: https://github.com/kyverno/website/blob/cd5aa9b6cf81826e15998d0241a66b722afc5c36/content/en/docs/installation/_index.md
    k17: https://github.com/kyverno/website/blob/71ffe181887d22c1c4766f43b87922f9a09aeb1d/src/content/docs/docs/installation/installation.md
    k18: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/releases.md
    upgrading: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/upgrading.md
    platform: https://github.com/kyverno/website/blob/7c0814a5ca77662ea9aaa33c6ee7434865409c07/src/content/docs/docs/installation/platform-notes.md
    cve-2026-22039: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-4381.yaml
    cve-2026-41323: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5351.yaml
    index: https://github.com/kyverno/kyverno/blob/58722fa49af6976cc9ce57d5e9c1d9924dcb7daf/index.yaml
