apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: vault}
spec:
  description: HashiCorp Vault, a store for secrets
  asOf: "2026-08-13"
  chart: {repoURL: "https://helm.releases.hashicorp.com", name: vault, source: readme}
  version: 0.34.1
  protect: true
  defaults:
    # The injector writes its own CA into the webhook, where the chart renders an empty one.
    - syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - {group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration, jqPathExpressions: [".webhooks[]?.clientConfig.caBundle"]}
  releases:
    - {from: 0.27.0, latest: 0.27.0, app: 1.15.2, kubeVersion: ">= 1.20.0-0", supported: "1.24-1.28", source: [chart, changelog]}
    - {from: 0.28.0, latest: 0.28.1, app: 1.16.1, appLatest: 1.17.2, kubeVersion: ">= 1.20.0-0", supported: "1.26-1.30", source: [chart, changelog]}
    - {from: 0.29.0, latest: 0.29.1, app: 1.18.1, kubeVersion: ">= 1.20.0-0", supported: "1.27-1.31", source: [chart, changelog]}
    - {from: 0.30.0, latest: 0.30.1, app: 1.19.0, appLatest: 1.20.1, kubeVersion: ">= 1.20.0-0", supported: "1.29-1.33", source: [chart, changelog]}
    - {from: 0.31.0, latest: 0.31.0, app: 1.20.4, kubeVersion: ">= 1.20.0-0", supported: "1.29-1.33", source: [chart, changelog]}
    - {from: 0.32.0, latest: 0.32.0, app: 1.21.2, kubeVersion: ">= 1.20.0-0", supported: "1.31-1.35", source: [chart, changelog]}
    - {from: 0.33.0, latest: 0.33.0, app: 2.0.2, kubeVersion: ">= 1.20.0-0", supported: "1.32-1.36", source: [chart, changelog]}
    - {from: 0.34.0, latest: 0.34.1, app: 2.0.3, appLatest: 2.0.4, kubeVersion: ">= 1.20.0-0", supported: "1.32-1.36", source: [chart, changelog]}
  requires:
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {any: [{values.serverTelemetry.serviceMonitor.enabled: true}, {values.global.serverTelemetry.prometheusOperator: true}]}
      source: templates
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {values.server.httproute.enabled: true}, source: templates}
  upgrade:
    - {at: 0.33.0, change: the default Vault moves from 1.21 to 2.0, source: chart}
    - {always: "server.updateStrategyType is OnDelete, so the server's pods keep the old version until you delete them", when: {not: {values.server.updateStrategyType: RollingUpdate}}, source: values}
  advisories:
    - {id: CVE-2025-6000, severity: critical, summary: a privileged operator can run code on the host if a plugin directory is set, appVersions: ">=0.8.0 <1.20.1", edition: 2, source: cve-2025-6000}
    - {id: CVE-2025-11621, severity: high, summary: AWS authentication can be bypassed across accounts, appVersions: ">=0.6.0 <1.21.0", edition: 2, source: cve-2025-11621}
  unknown:
    - Vault server skip and downgrade rules
    - recommended ignoreDifferences
    - other advisories
  sources:
    readme: https://github.com/hashicorp/vault-helm/blob/aa1c92e4adddbce9660e536dfe5222a88eda6d52/README.md
    chart: https://github.com/hashicorp/vault-helm/blob/v0.33.0/Chart.yaml
    changelog: https://github.com/hashicorp/vault-helm/blob/v0.34.1/CHANGELOG.md
    values: https://github.com/hashicorp/vault-helm/blob/aa1c92e4adddbce9660e536dfe5222a88eda6d52/values.yaml
    templates: https://github.com/hashicorp/vault-helm/tree/aa1c92e4adddbce9660e536dfe5222a88eda6d52/templates
    cve-2025-6000: https://github.com/CVEProject/cvelistV5/blob/58b68dcffacfd65783ffb40b2c9aabf65166d67f/cves/2025/6xxx/CVE-2025-6000.json
    cve-2025-11621: https://github.com/CVEProject/cvelistV5/blob/445be807a2b23d85962eb0283cf786acf947e8c4/cves/2025/11xxx/CVE-2025-11621.json
