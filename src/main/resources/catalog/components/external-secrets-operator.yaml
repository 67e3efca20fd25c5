apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: external-secrets-operator}
spec:
  description: Copies secrets from an outside store into Kubernetes Secrets
  asOf: "2026-08-08"
  chart: {repoURL: "https://charts.external-secrets.io", name: external-secrets, otherRepoURLs: ["oci://ghcr.io/external-secrets/charts"], source: [readme, publish]}
  version: 2.8.0
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
    # These versions pull from a registry that upstream is retiring.
    - when: {version: &scarf ">=0.10.4 <1.1.0"}
      values:
        image: &image {repository: ghcr.io/external-secrets/external-secrets}
        webhook: {image: *image}
        certController: {image: *image}
  chartDefaults:
    installCRDs: true
    certController: {create: true}
    webhook: {create: true, certManager: {cert: {create: true}}}
  releases:
    - {from: 0.14.0, latest: 0.14.4, app: v0.14.0, appLatest: v0.14.4, kubeVersion: ">= 1.19.0-0", supported: "1.32", eol: "2025-03-19", source: [chart, support]}
    - {from: 0.15.0, latest: 0.15.1, app: v0.15.0, appLatest: v0.15.1, kubeVersion: ">= 1.19.0-0", supported: "1.32", eol: "2025-04-14", source: [chart, support]}
    - {from: 0.16.0, latest: 0.16.2, app: v0.16.0, appLatest: v0.16.2, kubeVersion: ">= 1.19.0-0", supported: "1.32", eol: "2025-05-14", source: [chart, support]}
    - {from: 0.17.0, latest: 0.17.0, app: v0.17.0, kubeVersion: ">= 1.19.0-0", supported: "1.33", eol: "2025-07-17", source: [chart, support]}
    - {from: 0.18.0, latest: 0.18.2, app: v0.18.0, appLatest: v0.18.2, kubeVersion: ">= 1.19.0-0", supported: "1.33", eol: "2025-08-02", source: [chart, support]}
    - {from: 0.19.0, latest: 0.19.2, app: v0.19.0, appLatest: v0.19.2, kubeVersion: ">= 1.19.0-0", supported: "1.33", eol: "2025-09-22", source: [chart, support]}
    - {from: 0.20.1, latest: 0.20.4, app: v0.20.1, appLatest: v0.20.4, kubeVersion: ">= 1.19.0-0", supported: "1.34", eol: "2025-11-07", source: [chart, support]}
    - {from: 1.0.0, latest: 1.0.0, app: v1.0.0, kubeVersion: ">= 1.19.0-0", supported: "1.34", eol: "2025-11-21", source: [chart, support]}
    - {from: 1.1.0, latest: 1.1.1, app: v1.1.0, appLatest: v1.1.1, kubeVersion: ">= 1.19.0-0", supported: "1.34", eol: "2025-12-19", source: [chart, support]}
    - {from: 1.2.0, latest: 1.2.1, app: v1.2.0, appLatest: v1.2.1, kubeVersion: ">= 1.19.0-0", supported: "1.34", eol: "2026-01-23", source: [chart, support]}
    - {from: 1.3.1, latest: 1.3.2, app: v1.3.1, appLatest: v1.3.2, kubeVersion: ">= 1.19.0-0", supported: "1.34", eol: "2026-02-06", source: [chart, support]}
    - {from: 2.0.0, latest: 2.0.1, app: v2.0.0, appLatest: v2.0.1, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-03-06", source: [chart, support]}
    - {from: 2.1.0, latest: 2.1.0, app: v2.1.0, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-03-20", source: [chart, support]}
    - {from: 2.2.0, latest: 2.2.0, app: v2.2.0, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-04-10", source: [chart, support]}
    - {from: 2.3.0, latest: 2.3.0, app: v2.3.0, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-04-24", source: [chart, support]}
    - {from: 2.4.0, latest: 2.4.1, app: v2.4.0, appLatest: v2.4.1, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-05-15", source: [chart, support]}
    - {from: 2.5.0, latest: 2.5.0, app: v2.5.0, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-06-05", source: [chart, support]}
    - {from: 2.6.0, latest: 2.6.0, app: v2.6.0, kubeVersion: ">= 1.19.0-0", supported: "1.34-1.35", eol: "2026-06-26", source: [chart, support]}
    - {from: 2.7.0, latest: 2.7.0, app: v2.7.0, kubeVersion: ">= 1.19.0-0", supported: "1.35", eol: "2026-07-18", source: [chart, support]}
    - {from: 2.8.0, latest: 2.8.0, app: v2.8.0, kubeVersion: ">= 1.19.0-0", supported: "1.35-1.36", eol: "2026-08-07", source: [chart, support]}
    - {from: 2.9.0, latest: 2.9.0, app: v2.9.0, kubeVersion: ">= 1.19.0-0", supported: "1.36", source: [chart, support]}
  provides:
    - api: external-secrets.io/v1
      kinds: &main [ExternalSecret, ClusterExternalSecret, SecretStore, ClusterSecretStore]
      versions: ">=0.16.0"
      when: &crds {values.installCRDs: true}
      secretName: &secret {ExternalSecret: [spec.target.name, metadata.name]}
      source: crds16
    - {api: external-secrets.io/v1beta1, kinds: *main, versions: "<0.17.0", when: *crds, secretName: *secret, use: external-secrets.io/v1, source: [crds17, crds16]}
    - {api: external-secrets.io/v1beta1, kinds: *main, versions: ">=1.3.1", when: {values.installCRDs: true, values.crds.unsafeServeV1Beta1: true}, secretName: *secret, use: external-secrets.io/v1, source: values2}
    - {api: external-secrets.io/v1alpha1, kinds: [ExternalSecret, SecretStore, ClusterSecretStore], versions: "<0.16.0", when: *crds, secretName: *secret, use: external-secrets.io/v1, source: [crds16, crds15]}
    - {api: external-secrets.io/v1alpha1, kinds: [PushSecret], when: *crds, source: crds19}
    - {api: external-secrets.io/v1alpha1, kinds: [ClusterPushSecret], versions: ">=0.15.0", when: *crds, source: crds19}
    - api: generators.external-secrets.io/v1alpha1
      kinds: [ACRAccessToken, ClusterGenerator, ECRAuthorizationToken, Fake, GCRAccessToken, GeneratorState, GithubAccessToken, Grafana, Password, QuayAccessToken, STSSessionToken, UUID, VaultDynamicSecret, Webhook]
      partial: true
      when: *crds
      source: crds19
    - {api: generators.external-secrets.io/v1alpha1, kinds: [MFA], versions: ">=0.18.0", when: *crds, source: crds19}
    - {api: generators.external-secrets.io/v1alpha1, kinds: [SSHKey], versions: ">=0.19.0", when: *crds, source: crds19}
  requires:
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {values.serviceMonitor.enabled: true, not: &insists {version: ">=0.20.1", values.serviceMonitor.renderMode: {matches: failIfMissing|alwaysRender}}}
      severity: warning
      reason: the chart silently leaves the ServiceMonitor out while the API is absent
      source: sm
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true, all: [*insists]}, source: values2}
    - api: cert-manager.io/v1
      kinds: [Certificate]
      when: {values.webhook.create: true, values.webhook.certManager.enabled: true, values.webhook.certManager.cert.create: true}
      source: cert
    - kubernetes: ">=1.31.0"
      when: {version: ">=0.20.1"}
      reason: the ExternalSecret CRD uses selectableFields, and on 1.30 it stays out of sync in Argo CD
      source: [issue5353, crds20]
  traps:
    - when:
        version: ">=0.19.0"
        values.installCRDs: true
        not:
          any:
            - {syncOption: ServerSideApply=true}
            - {syncOption: Replace=true}
            - {"values.crds.annotations[argocd.argoproj.io/sync-options]": {matches: ".*(ServerSideApply|Replace)=true.*"}}
      reason: has SecretStore and ClusterSecretStore CRDs that are too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: crds19
    - when:
        version: *scarf
        any:
          - {values.image.repository: {set: false}}
          - {values.webhook.create: true, values.webhook.image.repository: {set: false}}
          - {values.webhook.create: true, values.certController.create: true, values.webhook.certManager.enabled: false, values.certController.image.repository: {set: false}}
      severity: warning
      reason: pulls from oci.external-secrets.io, which upstream is retiring
      fix: set image.repository, webhook.image.repository and certController.image.repository to ghcr.io/external-secrets/external-secrets
      source: [scarf, values]
      edition: 2
  retiredAddresses:
    - {image: oci.external-secrets.io/, use: ghcr.io/, reason: upstream is retiring this registry, source: scarf}
  upgrade:
    - {step: minor, strength: recommended, source: support}
    - stop: "0.16"
      strength: required
      reason: only 0.16 serves both v1beta1 and v1, and nothing converts manifests afterwards
      source: [crds17, issue4901]
    - {at: 0.16.0, change: manifests left at external-secrets.io/v1beta1 can stay out of sync; move them to v1, source: issue5478}
    - {at: 0.17.0, change: external-secrets.io/v1beta1 is no longer served; every manifest must be at v1 first, source: [crds17, issue4901]}
    - {at: 2.0.0, change: the Alibaba and Device42 providers are gone, source: drop}
  advisories:
    - id: CVE-2025-55196
      summary: secrets readable across namespaces
      versions: ">=0.15.0 <0.19.2"
      source: cve-2025-55196
    - id: CVE-2026-22822
      summary: getSecretKey template function exposes secrets
      versions: ">=0.20.2 <1.2.0"
      source: cve-2026-22822
    - id: CVE-2026-42876
      summary: privilege escalation by overwriting secrets
      versions: ">=0.1.0 <2.4.1"
      source: cve-2026-42876
    - id: CVE-2026-42875
      summary: namespace isolation bypass through CA ConfigMaps
      versions: "<2.4.0"
      source: cve-2026-42875
  notes:
    - {text: "From 0.14 the supported range is only the minors that upstream's CI runs, and only the newest line is supported.", source: [support, support19]}
    - {text: "No chart is tagged 0.20.0 or 1.3.0.", source: chart}
    - {text: "crds.unsafeServeV1Beta1 serves v1beta1 again from 1.3.1. Its removal was announced for 2026-05-01, but 2.9.0 still has it.", source: values2}
    - {text: "installCRDs is on by default.", source: values}
  unknown:
    - downgrade policy
    - end of life of 2.9 (the upstream cell refers to itself)
  sources:
    chart: https://github.com/external-secrets/external-secrets/blob/helm-chart-0.19.2/deploy/charts/external-secrets/Chart.yaml
    values: https://github.com/external-secrets/external-secrets/blob/helm-chart-0.19.2/deploy/charts/external-secrets/values.yaml
    values2: https://github.com/external-secrets/external-secrets/blob/helm-chart-2.9.0/deploy/charts/external-secrets/values.yaml
    sm: https://github.com/external-secrets/external-secrets/blob/helm-chart-0.19.2/deploy/charts/external-secrets/templates/servicemonitor.yaml
    cert: https://github.com/external-secrets/external-secrets/blob/helm-chart-0.19.2/deploy/charts/external-secrets/templates/webhook-certificate.yaml
    readme: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/deploy/charts/external-secrets/README.md
    publish: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/.github/workflows/helm.yml
    support: https://github.com/external-secrets/external-secrets/blob/cc5bfbc2234ace9cb0caff4ea89c435cf517b27b/docs/introduction/stability-support.md
    support19: https://github.com/external-secrets/external-secrets/blob/helm-chart-0.19.2/docs/introduction/stability-support.md
    crds15: https://github.com/external-secrets/external-secrets/blob/v0.15.1/deploy/crds/bundle.yaml
    crds16: https://github.com/external-secrets/external-secrets/blob/v0.16.0/deploy/crds/bundle.yaml
    crds17: https://github.com/external-secrets/external-secrets/blob/v0.17.0/deploy/crds/bundle.yaml
    crds19: https://github.com/external-secrets/external-secrets/blob/v0.19.2/deploy/crds/bundle.yaml
    crds20: https://github.com/external-secrets/external-secrets/blob/v0.20.1/deploy/crds/bundle.yaml
    drop: https://github.com/external-secrets/external-secrets/commit/c6e1a3570f23a4707a8d77bafd09aff74707e3d2
    scarf: https://github.com/external-secrets/external-secrets/pull/5617
    issue4901: https://github.com/external-secrets/external-secrets/issues/4901
    issue5353: https://github.com/external-secrets/external-secrets/issues/5353
    issue5478: https://github.com/external-secrets/external-secrets/issues/5478
    cve-2025-55196: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2025-3885.yaml
    cve-2026-22822: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-4330.yaml
    cve-2026-42876: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5377.yaml
    cve-2026-42875: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5723.yaml
