apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: metrics-server}
spec:
  description: Serves CPU and memory figures for autoscaling and kubectl top
  asOf: "2026-08-04"
  chart: {repoURL: "https://kubernetes-sigs.github.io/metrics-server", name: metrics-server, source: chartreadme}
  published:
    - repoURL: https://github.com/kubernetes-sigs/metrics-server
      assets: [components.yaml]
      form: app-manifests
      source: https://github.com/kubernetes-sigs/metrics-server/blob/0128906e5b8cda9603c704e9048a0e180ac35f59/README.md
  version: 3.13.1
  namespace: kube-system
  singleton: true
  defaults:
    # The API server drops the field when it is false, which shows as drift.
    - when: {version: "<3.13.1", values.apiService.insecureSkipTLSVerify: {matches: "false"}}
      patch:
        spec:
          ignoreDifferences:
            - {group: apiregistration.k8s.io, kind: APIService, jsonPointers: [/spec/insecureSkipTLSVerify]}
  releases:
    - {from: 3.10.0, latest: 3.10.0, app: 0.6.3, supported: ">=1.25", source: [chart, readme]}
    - {from: 3.11.0, latest: 3.11.0, app: 0.6.4, supported: ">=1.25", source: [chart, readme]}
    - {from: 3.12.0, latest: 3.12.2, app: 0.7.0, appLatest: 0.7.2, supported: ">=1.27", source: [chart, readme]}
    - {from: 3.13.0, latest: 3.13.1, app: 0.8.0, appLatest: 0.8.1, supported: ">=1.31", source: [chart, readme]}
  provides:
    - {api: metrics.k8s.io/v1beta1, source: readme}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true, values.metrics.enabled: true}, source: templates}
    - {api: cert-manager.io/v1, kinds: [Certificate], when: {version: ">=3.13.0", values.tls.type: cert-manager}, source: templates}
  notes:
    - {text: "It needs the API aggregation layer, and kubelet certificates signed by the cluster's CA or else --kubelet-insecure-tls.", source: readme}
    - {text: "The application's 0.9.0 needs Kubernetes 1.34 or later; no chart for it is known.", source: readme}
    - {text: "Before 3.13.1, insecureSkipTLSVerify set to false on the APIService shows as drift.", source: changelog}
  unknown:
    - upgrade rules
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/README.md
    chartreadme: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/charts/metrics-server/README.md
    changelog: https://github.com/kubernetes-sigs/metrics-server/blob/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/charts/metrics-server/CHANGELOG.md
    chart: https://github.com/kubernetes-sigs/metrics-server/blob/metrics-server-helm-chart-3.13.1/charts/metrics-server/Chart.yaml
    templates: https://github.com/kubernetes-sigs/metrics-server/tree/5ed5d3a2cf940a8c7541cfbac19af822f4c97844/charts/metrics-server/templates
