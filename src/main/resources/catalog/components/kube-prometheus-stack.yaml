apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: kube-prometheus-stack}
spec:
  description: Prometheus, Alertmanager, Grafana and the Prometheus operator
  asOf: "2026-08-22"
  chart: {repoURL: "https://prometheus-community.github.io/helm-charts", name: kube-prometheus-stack, otherRepoURLs: ["oci://ghcr.io/prometheus-community/charts"], source: [root, readme]}
  published:
    - repoURL: https://github.com/prometheus-community/helm-charts
      paths: [charts/kube-prometheus-stack]
      tagPrefix: kube-prometheus-stack-
      form: chart
      source: https://github.com/prometheus-community/helm-charts/tree/kube-prometheus-stack-70.0.0/charts/kube-prometheus-stack
  version: 88.5.3
  namespace: monitoring
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
      values:
        prometheus:
          prometheusSpec:
            serviceMonitorSelectorNilUsesHelmValues: false
            podMonitorSelectorNilUsesHelmValues: false
            ruleSelectorNilUsesHelmValues: false
    - when: {components.prometheus-operator-crds: true}
      values: {crds: {enabled: false}}
    # With no password Grafana's chart draws a new one at each render, so Argo CD must keep the first.
    - when: {values.grafana.adminPassword: false, values.grafana.admin.existingSecret: false}
      values: {grafana: {adminPassword: ""}}
      syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - {kind: Secret, jsonPointers: [/data/admin-password]}
            - {group: apps, kind: Deployment, jsonPointers: [/spec/template/metadata/annotations/checksum~1secret]}
            - {group: apps, kind: StatefulSet, jsonPointers: [/spec/template/metadata/annotations/checksum~1secret]}
  chartDefaults:
    crds: {enabled: true}
    grafana: {enabled: true, adminPassword: prom-operator}
  releases:
    - {from: 65.0.0, latest: 65.8.1, app: v0.77.1, appLatest: v0.77.2, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 66.0.0, latest: 66.7.1, app: v0.78.1, appLatest: v0.79.0, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 67.0.0, latest: 67.11.0, app: v0.79.0, appLatest: v0.79.2, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 68.0.0, latest: 68.5.0, app: v0.79.2, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 69.0.0, latest: 69.8.2, app: v0.80.0, appLatest: v0.80.1, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 70.0.0, latest: 70.10.0, app: v0.81.0, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 71.0.0, latest: 71.2.0, app: v0.82.0, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 72.0.0, latest: 72.9.1, app: v0.82.0, appLatest: v0.82.2, kubeVersion: ">=1.19.0-0", source: chart}
    - {from: 73.0.0, latest: 73.2.3, app: v0.82.2, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 74.0.0, latest: 74.2.2, app: v0.83.0, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 75.0.0, latest: 75.18.1, app: v0.83.0, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 76.0.0, latest: 76.5.1, app: v0.84.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 77.0.0, latest: 77.14.0, app: v0.85.0, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 78.0.0, latest: 78.5.0, app: v0.86.0, appLatest: v0.86.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 79.0.0, latest: 79.12.0, app: v0.86.1, appLatest: v0.86.2, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 80.0.0, latest: 80.14.4, app: v0.87.0, appLatest: v0.87.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 81.0.0, latest: 81.6.9, app: v0.88.0, appLatest: v0.88.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 82.0.0, latest: 82.18.0, app: v0.89.0, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 83.0.0, latest: 83.7.0, app: v0.90.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 84.0.0, latest: 84.5.0, app: v0.90.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 85.0.0, latest: 85.4.0, app: v0.90.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 86.0.0, latest: 86.3.2, app: v0.91.0, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 87.0.0, latest: 87.21.0, app: v0.92.0, appLatest: v0.92.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
    - {from: 88.0.0, latest: 88.5.3, app: v0.93.0, appLatest: v0.93.1, kubeVersion: ">=1.25.0-0", source: chart-73.0.0}
  provides:
    - {api: monitoring.coreos.com/v1, kinds: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler], when: {values.crds.enabled: true}, source: crds}
    - {api: monitoring.coreos.com/v1alpha1, kinds: [AlertmanagerConfig, PrometheusAgent, ScrapeConfig], when: {values.crds.enabled: true}, source: crds}
  requires:
    - {api: cert-manager.io/v1, kinds: [Certificate, Issuer], when: {values.prometheusOperator.admissionWebhooks.certManager.enabled: true}, source: cert}
    - {api: monitoring.coreos.com/v1, kinds: [Prometheus], when: {values.crds.enabled: false}, fix: "add prometheus-operator-crds, or set crds.enabled", source: crds}
    - {component: prometheus-operator-crds, range: "15.x", when: {version: "65.x"}, optional: true, severity: warning, reason: &paired the CRDs should be those of the same operator minor, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "16.x || 17.x", when: {version: "66.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "17.x", when: {version: ">=67.0.0 <69.0.0"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "18.x", when: {version: "69.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "19.x", when: {version: "70.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "20.x", when: {version: ">=71.0.0 <74.0.0"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "21.x", when: {version: ">=74.0.0 <76.0.0"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "22.x", when: {version: "76.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "23.x", when: {version: "77.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "24.x", when: {version: ">=78.0.0 <80.0.0"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "25.x", when: {version: "80.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "26.x", when: {version: "81.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "27.x", when: {version: "82.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "28.x", when: {version: ">=83.0.0 <86.0.0"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "29.x", when: {version: "86.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "30.x", when: {version: "87.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
    - {component: prometheus-operator-crds, range: "31.x", when: {version: "88.x"}, optional: true, severity: warning, reason: *paired, source: [crdschart, upgrade]}
  traps:
    - when:
        values.crds.enabled: true
        skipCrds: false
        not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}
      reason: has six CRDs that are too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: crds
    - when: {version: "<79.0.0", values.grafana.enabled: true, values.grafana.adminPassword: prom-operator, values.grafana.admin.existingSecret: false}
      severity: warning
      reason: gives Grafana an admin password that is publicly known
      fix: name a Secret in grafana.admin.existingSecret
      source: [values, upgrade]
    - when: {version: "<68.4.0", values.crds.upgradeJob.enabled: true}
      severity: warning
      reason: ignores crds.upgradeJob, which came with 68.4.0
      fix: remove it, or use 68.5.0 or later
      source: upgrade
    - when: {version: ">=73.0.0", any: [{values.global.pspEnabled: true}, {values.global.pspAnnotations: true}, {values.global.rbac.pspEnabled: true}]}
      severity: warning
      reason: ignores pspEnabled and pspAnnotations, which 73.0.0 removed
      fix: remove these values
      source: upgrade
  upgrade:
    - {at: 65.0.0, change: "the CRDs move to operator v0.77.1; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 66.0.0, change: "the CRDs move to operator v0.78.1; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 67.0.0, change: Prometheus 3 becomes the default, source: upgrade}
    - {at: 69.0.0, change: "the CRDs move to operator v0.80.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 70.0.0, change: "the CRDs move to operator v0.81.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 71.0.0, change: "the CRDs move to operator v0.82.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 72.0.0, change: "the webhook keeps its PodDisruptionBudget only with prometheusOperator.admissionWebhooks.deployment.podDisruptionBudget.enabled", when: {values.prometheusOperator.admissionWebhooks.deployment.podDisruptionBudget: true}, source: upgrade}
    - {at: 73.0.0, change: "it needs Kubernetes 1.25, and PodSecurityPolicy and the old Ingress APIs are gone", source: upgrade}
    - {at: 74.0.0, change: "the CRDs move to operator v0.83.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 75.0.0, change: objects from additionalPrometheusRules and additionalPrometheusRulesMap get a new name prefix, source: upgrade}
    - {at: 76.0.0, change: "the CRDs move to operator v0.84.1; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 77.0.0, change: "the CRDs move to operator v0.85.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 78.0.0, change: "the CRDs move to operator v0.86.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 79.0.0, change: the default Grafana password turns from a fixed one into a random one, source: upgrade}
    - {at: 80.0.0, change: "the CRDs move to operator v0.87.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 81.0.0, change: "the CRDs move to operator v0.88.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 82.0.0, change: "the CRDs move to operator v0.89.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 83.0.0, change: "the CRDs move to operator v0.90.1; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 84.0.0, change: Grafana moves to 13, source: upgrade}
    - {at: 85.0.0, change: Prometheus and node-exporter default to distroless images, source: upgrade}
    - {at: 86.0.0, change: "the CRDs move to operator v0.91.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 87.0.0, change: "the CRDs move to operator v0.92.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
    - {at: 88.0.0, change: "the CRDs move to operator v0.93.0; apply them first if they are kept outside the chart", source: [upgrade, readme]}
  notes:
    - {text: "Only minimums are stated: the operator needs Kubernetes 1.16, and from v0.84.0 it needs 1.25 because its CRDs use CEL.", source: compat}
    - {text: "The operator also moves to v0.79.0 inside major 66.", source: [upgrade, chart]}
    - {text: "By the chart's defaults Prometheus takes only monitors with the release's label, so those of other add-ons go unscraped. Swell's defaults take all.", source: [readme, values]}
    - {text: "68.3.0 has the subcharts grafana 8.8, kube-state-metrics 5.28 and prometheus-node-exporter 4.43.", source: chart}
  unknown:
    - upper Kubernetes bound
    - whether majors may be skipped (notes are written per consecutive major)
    - downgrade policy
    - security advisories
    - recommended ignoreDifferences
  sources:
    chart: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-68.3.0/charts/kube-prometheus-stack/Chart.yaml
    values: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-68.3.0/charts/kube-prometheus-stack/values.yaml
    crds: https://github.com/prometheus-community/helm-charts/tree/kube-prometheus-stack-68.3.0/charts/kube-prometheus-stack/charts/crds/crds
    cert: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-68.3.0/charts/kube-prometheus-stack/templates/prometheus-operator/certmanager.yaml
    upgrade: https://github.com/prometheus-community/helm-charts/blob/cf408a290aec489277a94450bb3511432477a53a/charts/kube-prometheus-stack/UPGRADE.md
    readme: https://github.com/prometheus-community/helm-charts/blob/cf408a290aec489277a94450bb3511432477a53a/charts/kube-prometheus-stack/README.md
    root: https://github.com/prometheus-community/helm-charts/blob/cf408a290aec489277a94450bb3511432477a53a/README.md
    crdschart: https://github.com/prometheus-community/helm-charts/blob/prometheus-operator-crds-17.0.2/charts/prometheus-operator-crds/Chart.yaml
    compat: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md
    chart-73.0.0: https://github.com/prometheus-community/helm-charts/blob/kube-prometheus-stack-73.0.0/charts/kube-prometheus-stack/Chart.yaml
