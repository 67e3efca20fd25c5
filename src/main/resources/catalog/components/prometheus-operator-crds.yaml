apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: prometheus-operator-crds}
spec:
  description: The CRDs of the Prometheus operator, on their own
  asOf: "2026-08-22"
  chart: {repoURL: "https://prometheus-community.github.io/helm-charts", name: prometheus-operator-crds, otherRepoURLs: ["oci://ghcr.io/prometheus-community/charts"], source: root}
  version: 31.0.1
  namespace: monitoring
  protect: true
  podless: true
  singleton: true
  defaults:
    - syncOptions: [ServerSideApply=true]
  releases:
    - {from: 15.0.0, latest: 15.0.0, app: v0.77.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 16.0.0, latest: 16.0.1, app: v0.78.1, appLatest: v0.78.2, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 17.0.0, latest: 17.0.2, app: v0.79.0, appLatest: v0.79.2, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 18.0.0, latest: 18.0.1, app: v0.80.0, appLatest: v0.80.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 19.0.0, latest: 19.1.0, app: v0.81.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 20.0.0, latest: 20.0.3, app: v0.82.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 21.0.0, latest: 21.0.0, app: v0.83.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 22.0.0, latest: 22.0.2, app: v0.84.0, appLatest: v0.84.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 23.0.0, latest: 23.0.0, app: v0.85.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 24.0.0, latest: 24.0.2, app: v0.86.0, appLatest: v0.86.2, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 25.0.0, latest: 25.0.1, app: v0.87.0, appLatest: v0.87.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 26.0.0, latest: 26.0.1, app: v0.88.0, appLatest: v0.88.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 27.0.0, latest: 27.0.1, app: v0.89.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 28.0.0, latest: 28.0.1, app: v0.90.0, appLatest: v0.90.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 29.0.0, latest: 29.0.0, app: v0.91.0, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 30.0.0, latest: 30.0.1, app: v0.92.0, appLatest: v0.92.1, kubeVersion: ">=1.16.0-0", source: crdschart}
    - {from: 31.0.0, latest: 31.0.1, app: v0.93.0, appLatest: v0.93.1, kubeVersion: ">=1.16.0-0", source: crdschart}
  provides:
    - {api: monitoring.coreos.com/v1, kinds: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor, ThanosRuler], source: crdschart}
    - {api: monitoring.coreos.com/v1alpha1, kinds: [AlertmanagerConfig, PrometheusAgent, ScrapeConfig], source: crdschart}
  requires:
    - {kubernetes: ">=1.25.0", when: {version: ">=22.0.0"}, reason: the CRDs of operator v0.84.0 and later use CEL, source: compat}
  traps:
    - when:
        not:
          any:
            - {syncOption: ServerSideApply=true}
            - {syncOption: Replace=true}
            - {"values.crds.annotations[argocd.argoproj.io/sync-options]": {matches: ".*(ServerSideApply|Replace)=true.*"}}
      reason: has six CRDs that are too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: crds
  unknown:
    - upper Kubernetes bound
    - downgrade policy
  sources:
    crds: https://github.com/prometheus-community/helm-charts/tree/kube-prometheus-stack-68.3.0/charts/kube-prometheus-stack/charts/crds/crds
    root: https://github.com/prometheus-community/helm-charts/blob/cf408a290aec489277a94450bb3511432477a53a/README.md
    crdschart: https://github.com/prometheus-community/helm-charts/blob/prometheus-operator-crds-17.0.2/charts/prometheus-operator-crds/Chart.yaml
    compat: https://github.com/prometheus-operator/prometheus-operator/blob/6adcebc5076c34f4f55f8f5f7b1e528929373ac7/Documentation/getting-started/compatibility.md
