apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cluster-autoscaler}
spec:
  description: Adds and removes nodes
  asOf: "2026-08-22"
  chart: {repoURL: "https://kubernetes.github.io/autoscaler", name: cluster-autoscaler, source: readme}
  version: 9.59.0
  namespace: kube-system
  sampleValues: {autoDiscovery: {clusterName: sample}}
  releases:
    - {from: 9.38.0, latest: 9.44.0, app: 1.31.0, source: index}
    - {from: 9.45.0, latest: 9.46.6, app: 1.32.0, source: index}
    - {from: 9.47.0, latest: 9.51.0, app: 1.33.0, source: index}
    - {from: 9.52.0, latest: 9.53.0, app: 1.34.1, appLatest: 1.34.2, source: index}
    - {from: 9.54.0, latest: 9.59.0, app: 1.35.0, source: index}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [PrometheusRule], when: {values.prometheusRule.enabled: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
    - kubernetes: "1.31.x"
      when: {version: ">=9.38.0 <=9.44.0", values.image.tag: false}
      severity: warning
      reason: its image is meant for Kubernetes 1.31
      fix: set image.tag to a release of the cluster's own minor
      source: releases
    - kubernetes: "1.32.x"
      when: {version: ">=9.45.0 <=9.46.6", values.image.tag: false}
      severity: warning
      reason: its image is meant for Kubernetes 1.32
      fix: set image.tag to a release of the cluster's own minor
      source: releases
    - kubernetes: "1.33.x"
      when: {version: ">=9.47.0 <=9.51.0", values.image.tag: false}
      severity: warning
      reason: its image is meant for Kubernetes 1.33
      fix: set image.tag to a release of the cluster's own minor
      source: releases
    - kubernetes: "1.34.x"
      when: {version: ">=9.52.0 <=9.53.0", values.image.tag: false}
      severity: warning
      reason: its image is meant for Kubernetes 1.34
      fix: set image.tag to a release of the cluster's own minor
      source: releases
    - kubernetes: "1.35.x"
      when: {version: ">=9.54.0 <=9.59.0", values.image.tag: false}
      severity: warning
      reason: its image is meant for Kubernetes 1.35
      fix: set image.tag to a release of the cluster's own minor
      source: releases
  unknown:
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    readme: https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-chart-9.59.0/cluster-autoscaler/charts/cluster-autoscaler/README.md
    index: https://github.com/kubernetes/autoscaler/blob/be36214bc8a1bf19000bbc7aa480952a3f5cf9f7/index.yaml
    templates: https://github.com/kubernetes/autoscaler/tree/cluster-autoscaler-chart-9.59.0/cluster-autoscaler/charts/cluster-autoscaler
    releases: https://github.com/kubernetes/autoscaler/blob/55c37cd5eb550756c5ccc5a89e9068d77797e575/cluster-autoscaler/README.md
