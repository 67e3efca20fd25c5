apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: kargo}
spec:
  description: Promotes changes from stage to stage
  asOf: "2026-08-21"
  chart: {repoURL: "oci://ghcr.io/akuity/kargo-charts", name: kargo, source: install}
  version: 1.11.2
  protect: true
  defaults:
    # The Secret holds ADMIN_ACCOUNT_PASSWORD_HASH and ADMIN_ACCOUNT_TOKEN_SIGNING_KEY.
    - when:
        values.api.adminAccount.passwordHash: false
        values.api.adminAccount.tokenSigningKey: false
        not: {values.api.adminAccount.enabled: {matches: "false"}}
      values: {api: {secret: {name: kargo-admin}}}
  chartDefaults:
    crds: {install: true}
    workloads: {install: true}
    api:
      enabled: true
      adminAccount: {enabled: true}
      tls: {enabled: true, selfSignedCert: true}
      ingress: {tls: {enabled: true, selfSignedCert: true}}
      oidc: {dex: {tls: {selfSignedCert: true}}}
      rollouts: {integrationEnabled: true}
    controller:
      argocd: {integrationEnabled: true}
      rollouts: {integrationEnabled: true}
    webhooksServer: {enabled: true, tls: {selfSignedCert: true}}
    externalWebhooksServer:
      enabled: true
      tls: {enabled: true, selfSignedCert: true}
      ingress: {tls: {enabled: true, selfSignedCert: true}}
  releases:
    - {from: 1.5.0, latest: 1.5.3, app: v1.5.0, appLatest: v1.5.3, source: chart}
    - {from: 1.6.0, latest: 1.6.4, app: v1.6.0, appLatest: v1.6.4, source: chart}
    - {from: 1.7.0, latest: 1.7.10, app: v1.7.0, appLatest: v1.7.10, source: chart}
    - {from: 1.8.0, latest: 1.8.14, app: v1.8.0, appLatest: v1.8.14, source: chart}
    - {from: 1.9.0, latest: 1.9.10, app: v1.9.0, appLatest: v1.9.10, source: chart}
    - {from: 1.10.0, latest: 1.10.10, app: v1.10.0, appLatest: v1.10.10, source: chart}
    - {from: 1.11.0, latest: 1.11.2, app: v1.11.0, appLatest: v1.11.2, source: chart}
  provides:
    - {api: kargo.akuity.io/v1alpha1, kinds: [Project, ProjectConfig, Stage, Warehouse, Freight, Promotion, PromotionTask, ClusterPromotionTask], when: &crds {values.crds.install: true}, source: crds}
    - {api: kargo.akuity.io/v1alpha1, kinds: [ClusterConfig], versions: ">=1.6.0", when: *crds, source: crds}
  requires:
    - component: cert-manager
      api: cert-manager.io/v1
      when:
        values.workloads.install: true
        any:
          - {values.webhooksServer.enabled: true, values.webhooksServer.tls.selfSignedCert: true}
          - {values.api.enabled: true, values.api.tls.enabled: true, values.api.tls.selfSignedCert: true}
          - {values.api.enabled: true, values.api.ingress.enabled: true, values.api.ingress.tls.enabled: true, values.api.ingress.tls.selfSignedCert: true}
          - {values.api.enabled: true, values.api.oidc.enabled: true, values.api.oidc.dex.enabled: true, values.api.oidc.dex.tls.selfSignedCert: true}
          - version: ">=1.6.0"
            values.externalWebhooksServer.enabled: true
            any:
              - {values.externalWebhooksServer.tls.enabled: true, values.externalWebhooksServer.tls.selfSignedCert: true}
              - {values.externalWebhooksServer.ingress.enabled: true, values.externalWebhooksServer.ingress.tls.enabled: true, values.externalWebhooksServer.ingress.tls.selfSignedCert: true}
      reason: it issues Kargo's certificates while any tls.selfSignedCert is true
      source: [install, templates]
    - component: argocd
      optional: true
      when: {values.controller.argocd.integrationEnabled: true}
      reason: &quietly the integration quietly stays off if the CRDs are absent when Kargo starts
      source: values
    - component: argo-rollouts
      optional: true
      when: {any: [{values.controller.rollouts.integrationEnabled: true}, {values.api.rollouts.integrationEnabled: true}]}
      reason: *quietly
      source: values
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {version: ">=1.11.0", values.controller.metrics.enabled: true, values.controller.metrics.serviceMonitor.enabled: true}
      severity: warning
      reason: the chart silently leaves the ServiceMonitor out while the API is absent
      source: templates
    - {secret: kargo-admin, nameFrom: api.secret.name, when: {values.api.enabled: true, values.api.secret.name: true}, reason: it holds the admin account's password hash and signing key, source: values}
  traps:
    - when:
        values.workloads.install: true
        values.api.enabled: true
        values.api.adminAccount.enabled: true
        values.api.secret.name: false
        any: [{values.api.adminAccount.passwordHash: false}, {values.api.adminAccount.tokenSigningKey: false}]
      reason: does not render without api.adminAccount.passwordHash and api.adminAccount.tokenSigningKey
      fix: name a Secret that holds both in api.secret.name, or switch api.adminAccount.enabled off
      source: templates
  upgrade:
    - {at: 1.7.0, change: a Project has no spec any more; move it to a ProjectConfig, source: deprecations}
    - {at: 1.9.0, change: semverConstraint is gone from a Warehouse's image subscriptions, source: deprecations}
  advisories:
    - id: CVE-2026-27112
      summary: authorization bypass in batch resource creation
      versions: ">=1.7.0 <1.7.8 || >=1.8.0 <1.8.11 || >=1.9.0 <1.9.3"
      source: cve-2026-27112
    - id: CVE-2026-24748
      summary: two API endpoints reachable without authentication
      versions: "<1.6.3 || >=1.7.0 <1.7.7 || >=1.8.0 <1.8.7"
      source: cve-2026-24748
  notes:
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: crds}
  unknown:
    - supported Kubernetes range
    - version ranges for cert-manager, Argo CD and Argo Rollouts
    - skip or downgrade rules
  sources:
    install: https://github.com/akuity/kargo/blob/1c764767ae03bad063531fb443ee2485a972c669/docs/docs/40-operator-guide/10-basic-installation.md
    chart: https://github.com/akuity/kargo/blob/v1.11.2/charts/kargo/Chart.yaml
    crds: https://github.com/akuity/kargo/tree/v1.11.0/charts/kargo/resources/crds
    values: https://github.com/akuity/kargo/blob/1c764767ae03bad063531fb443ee2485a972c669/charts/kargo/values.yaml
    templates: https://github.com/akuity/kargo/tree/1c764767ae03bad063531fb443ee2485a972c669/charts/kargo/templates
    deprecations: https://github.com/akuity/kargo/blob/1c764767ae03bad063531fb443ee2485a972c669/docs/docs/80-release-notes/100-deprecations.md
    cve-2026-27112: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-4516.yaml
    cve-2026-24748: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-4385.yaml
