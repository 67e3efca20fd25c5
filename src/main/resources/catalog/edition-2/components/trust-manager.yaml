apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: trust-manager}
spec:
  description: Distributes bundles of CA certificates
  asOf: "2026-08-22"
  chart: {repoURL: "https://charts.jetstack.io", name: trust-manager, otherRepoURLs: ["oci://quay.io/jetstack/charts"], source: ["https://github.com/cert-manager/website/blob/a2c3cf7afbc783e725af86b99552434a896fd3e1/content/docs/trust/trust-manager/installation.md", "https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/trust/trust-manager/installation.md"]}
  version: v0.24.0
  namespace: cert-manager
  protect: true
  chartDefaults:
    crds: {enabled: true}
    app: {metrics: {service: {enabled: true}}}
  releases:
    - {from: v0.13.0, latest: v0.13.0, app: v0.13.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.14.0, latest: v0.14.0, app: v0.14.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.15.0, latest: v0.15.0, app: v0.15.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.16.0, latest: v0.16.0, app: v0.16.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.17.0, latest: v0.17.1, app: v0.17.0, appLatest: v0.17.1, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.18.0, latest: v0.18.0, app: v0.18.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.19.0, latest: v0.19.0, app: v0.19.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.20.0, latest: v0.20.3, app: v0.20.0, appLatest: v0.20.3, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.21.0, latest: v0.21.1, app: v0.21.0, appLatest: v0.21.1, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.22.0, latest: v0.22.1, app: v0.22.0, appLatest: v0.22.1, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.23.0, latest: v0.23.0, app: v0.23.0, kubeVersion: ">= 1.25.0-0", source: chart}
    - {from: v0.24.0, latest: v0.24.0, app: v0.24.0, kubeVersion: ">= 1.25.0-0", source: chart}
  provides:
    - {api: trust.cert-manager.io/v1alpha1, kinds: [Bundle], when: {values.crds.enabled: true}, source: templates}
  requires:
    - {component: cert-manager, api: cert-manager.io/v1, kinds: [Certificate, Issuer], when: {values.app.webhook.tls.helmCert.enabled: false}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.app.metrics.service.enabled: true, values.app.metrics.service.servicemonitor.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/cert-manager/trust-manager/blob/v0.24.0/deploy/charts/trust-manager/Chart.yaml
    templates: https://github.com/cert-manager/trust-manager/tree/v0.24.0/deploy/charts/trust-manager
