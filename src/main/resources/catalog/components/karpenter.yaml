apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: karpenter}
spec:
  description: Starts and stops EC2 nodes to fit the pods
  asOf: "2026-08-21"
  chart: {repoURL: "oci://public.ecr.aws/karpenter", name: karpenter, source: guide}
  version: 1.14.1
  namespace: kube-system
  protect: true
  singleton: true
  defaults:
    - values: {settings: {clusterName: "${cluster.name}"}}
    - when: {components.karpenter-crd: true}
      patch: {spec: {source: {helm: {skipCrds: true}}}}
  sampleValues: {settings: {clusterName: sample}}
  releases:
    - {from: 0.37.0, latest: 0.37.8, app: v0.37.0, appLatest: v0.37.8, supported: "1.23-1.30", source: [chart, matrix]}
    - {from: 1.0.0, latest: 1.0.14, app: v1.0.0, appLatest: v1.0.14, supported: "1.25-1.30", source: [chart, matrix]}
    - {from: 1.0.5, latest: 1.0.14, app: v1.0.5, appLatest: v1.0.14, supported: "1.25-1.31", source: [chart, matrix]}
    - {from: 1.1.0, latest: 1.1.10, app: v1.1.0, appLatest: v1.1.10, supported: "1.25-1.31", source: [chart, matrix]}
    - {from: 1.2.0, latest: 1.2.8, app: v1.2.0, appLatest: v1.2.8, supported: "1.25-1.32", source: [chart, matrix]}
    - {from: 1.3.0, latest: 1.3.8, app: v1.3.0, appLatest: v1.3.8, supported: "1.25-1.32", source: [chart, matrix]}
    - {from: 1.4.0, latest: 1.4.4, app: v1.4.0, appLatest: v1.4.4, supported: "1.25-1.32", source: [chart, matrix]}
    - {from: 1.5.0, latest: 1.5.8, app: v1.5.0, appLatest: v1.5.8, supported: "1.26-1.33", source: [chart, matrix]}
    - {from: 1.6.0, latest: 1.6.8, app: v1.6.0, appLatest: v1.6.8, supported: "1.26-1.34", source: [chart, matrix]}
    - {from: 1.7.0, latest: 1.7.6, app: v1.7.0, appLatest: v1.7.6, supported: "1.26-1.34", source: [chart, matrix]}
    - {from: 1.8.0, latest: 1.8.8, app: v1.8.0, appLatest: v1.8.8, supported: "1.26-1.34", source: [chart, matrix]}
    - {from: 1.9.0, latest: 1.9.2, app: v1.9.0, appLatest: v1.9.2, supported: "1.26-1.35", source: [chart, matrix]}
    - {from: 1.10.0, latest: 1.10.2, app: v1.10.0, appLatest: v1.10.2, supported: "1.26-1.35", source: [chart, matrix]}
    - {from: 1.11.0, latest: 1.11.3, app: v1.11.0, appLatest: v1.11.3, supported: "1.26-1.35", source: [chart, matrix]}
    - {from: 1.12.0, latest: 1.12.2, app: v1.12.0, appLatest: v1.12.2, supported: "1.26-1.35", source: [chart, matrix]}
    - {from: 1.13.0, latest: 1.13.1, app: v1.13.0, appLatest: v1.13.1, supported: "1.26-1.36", source: [chart, matrix]}
    - {from: 1.14.0, latest: 1.14.1, app: v1.14.0, appLatest: v1.14.1, supported: "1.26-1.36", source: [chart, matrix]}
  provides:
    - {api: karpenter.sh/v1, kinds: [NodePool, NodeClaim], versions: ">=1.0.0", when: {skipCrds: false}, source: crds}
    - {api: karpenter.k8s.aws/v1, kinds: [EC2NodeClass], versions: ">=1.0.0", when: {skipCrds: false}, source: crds}
    - {api: karpenter.sh/v1beta1, kinds: [NodePool, NodeClaim], versions: "<1.1.0", when: {skipCrds: false}, use: karpenter.sh/v1, source: guide}
    - {api: karpenter.k8s.aws/v1beta1, kinds: [EC2NodeClass], versions: "<1.1.0", when: {skipCrds: false}, use: karpenter.k8s.aws/v1, source: guide}
    - {api: karpenter.sh/v1alpha1, kinds: [NodeOverlay], versions: ">=1.7.0", when: {skipCrds: false}, source: crds}
    - {api: autoscaling.x-k8s.io/v1beta1, kinds: [CapacityBuffer], versions: ">=1.14.0", when: {skipCrds: false}, source: crds}
    - {api: karpenter.sh/v1, kinds: [NodeClaim, NodePool], versions: ">=0.37.1 <1.0.0", when: {skipCrds: false}, edition: 3, source: "https://github.com/aws/karpenter-provider-aws/tree/v0.37.1/charts/karpenter"}
    - {api: karpenter.k8s.aws/v1, kinds: [EC2NodeClass], versions: ">=0.37.1 <1.0.0", when: {skipCrds: false}, edition: 3, source: "https://github.com/aws/karpenter-provider-aws/tree/v0.37.1/charts/karpenter"}
  requires:
    - {component: karpenter-crd, skew: {precision: minor}, optional: true, severity: warning, reason: the CRDs move with the controller, source: guide}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {version: "<1.3.0", values.serviceMonitor.enabled: true}, source: monitor12}
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {version: ">=1.3.0", values.serviceMonitor.enabled: true}
      severity: warning
      reason: the chart silently leaves the ServiceMonitor out while the API is absent
      source: templates
  traps:
    - when: {version: ">=0.32.0", values.settings.clusterName: false, values.settings.aws.clusterName: false}
      reason: needs settings.clusterName
      fix: set it to the name of the EKS cluster
      source: templates
  platforms: {only: [aws], reason: "this chart is Karpenter's AWS provider, which launches EC2 instances", source: chart}
  upgrade:
    - {stop: "1.0", strength: required, reason: 1.0 migrates the v1beta1 objects that 1.1 no longer serves, source: [guide, migration]}
    - {from: "<0.33.0", to: ">=1.0.0", strength: required, reason: 1.0 is reached only from 0.33 to 0.37, source: [migration, guide]}
    - {at: 1.1.0, change: the v1beta1 APIs are no longer served; every manifest must be at v1 first, source: guide}
  notes:
    - {text: "Upstream advises the karpenter-crd chart, as Helm never updates the bundled CRDs. Argo CD does, unless helm.skipCrds is set.", source: guide}
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: crds}
  unknown:
    - end-of-life dates
    - whether minors after 1.1 may be skipped
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/charts/karpenter/Chart.yaml
    matrix: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/hack/docs/compatibilitymatrix_gen/compatibility.yaml
    guide: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/preview/upgrading/upgrade-guide.md
    migration: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/website/content/en/v1.0/upgrading/v1-migration.md
    crds: https://github.com/aws/karpenter-provider-aws/tree/v1.14.0/pkg/apis/crds
    templates: https://github.com/aws/karpenter-provider-aws/tree/1d927085dd81a9df9301e613f371dac5b4d16bfe/charts/karpenter/templates
    monitor12: https://github.com/aws/karpenter-provider-aws/blob/v1.2.0/charts/karpenter/templates/servicemonitor.yaml
