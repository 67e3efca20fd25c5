apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: vpa}
spec:
  description: The Vertical Pod Autoscaler
  asOf: "2026-08-21"
  chart: {repoURL: "https://charts.fairwinds.com/stable", name: vpa, source: address}
  version: 5.0.0
  protect: true
  chartDefaults:
    recommender: {enabled: true}
    updater: {enabled: true}
  releases:
    - {from: 4.1.0, latest: 4.7.2, app: 1.0.0, kubeVersion: ">= 1.24.0-0", source: chart}
    - {from: 4.8.0, latest: 4.10.2, app: 1.4.1, kubeVersion: ">= 1.24.0-0", source: chart}
    - {from: 4.11.0, latest: 4.12.5, app: 1.6.0, kubeVersion: ">= 1.24.0-0", source: chart}
    - {from: 5.0.0, latest: 5.0.0, app: 1.7.1, kubeVersion: ">= 1.28.0-0", source: chart}
  provides:
    - {api: autoscaling.k8s.io/v1, kinds: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint], when: {skipCrds: false}, source: templates}
    - {api: autoscaling.k8s.io/v1beta2, kinds: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint], versions: "<4.11.0", when: {skipCrds: false}, source: "https://github.com/FairwindsOps/charts/tree/1031a15a1ad146b0f702c7798bbabc06495a8342/stable/vpa"}
  requires:
    - {component: metrics-server, optional: true, reason: it reads the metrics API, source: readme}
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.recommender.enabled: true, values.recommender.podMonitor.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [PodMonitor], when: {values.updater.enabled: true, values.updater.podMonitor.enabled: true}, source: templates}
  upgrade:
    - {at: 4.11.0, change: "the chart's CRDs no longer serve autoscaling.k8s.io/v1beta2; first move manifests and stored objects to another version", when: {skipCrds: false}, edition: 3, source: "https://github.com/FairwindsOps/charts/tree/668395099685a5057ec86f0df71c028c46487243/stable/vpa"}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/FairwindsOps/charts/blob/21a94b6700f74fe1999b97be390f978eb4087fc8/stable/vpa/README.md
    chart: https://github.com/FairwindsOps/charts/blob/5f478fcec32f69a0818a7f78f4be5cbe7a1719c4/stable/vpa/Chart.yaml
    templates: https://github.com/FairwindsOps/charts/tree/5f478fcec32f69a0818a7f78f4be5cbe7a1719c4/stable/vpa
    address: https://github.com/FairwindsOps/charts/blob/5f478fcec32f69a0818a7f78f4be5cbe7a1719c4/README.md
