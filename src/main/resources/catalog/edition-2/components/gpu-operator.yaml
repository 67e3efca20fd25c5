apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: gpu-operator}
spec:
  description: Drivers and the device plugin for NVIDIA GPUs
  asOf: "2026-08-21"
  chart: {repoURL: "https://helm.ngc.nvidia.com/nvidia", name: gpu-operator, source: address}
  version: v26.7.0
  protect: true
  chartDefaults:
    nfd: {enabled: true}
  releases:
    - {from: v24.6.0, latest: v24.6.2, app: v24.6.0, appLatest: v24.6.2, kubeVersion: ">= 1.16.0-0", source: chart}
    - {from: v24.9.0, latest: v24.9.2, app: v24.9.0, appLatest: v24.9.2, kubeVersion: ">= 1.16.0-0", source: chart}
    - {from: v25.3.0, latest: v25.3.4, app: v25.3.0, appLatest: v25.3.4, kubeVersion: ">= 1.16.0-0", source: chart}
    - {from: v25.10.0, latest: v25.10.1, app: v25.10.0, appLatest: v25.10.1, kubeVersion: ">= 1.16.0-0", source: chart}
    - {from: v26.3.0, latest: v26.3.3, app: v26.3.0, appLatest: v26.3.3, kubeVersion: ">= 1.16.0-0", source: chart}
    - {from: v26.7.0, latest: v26.7.0, app: v26.7.0, kubeVersion: ">= 1.16.0-0", source: chart}
  provides:
    - {api: nfd.k8s-sigs.io/v1alpha1, kinds: [NodeFeature, NodeFeatureGroup, NodeFeatureRule], when: {values.nfd.enabled: true, skipCrds: false}, source: templates}
    - {api: nvidia.com/v1, kinds: [ClusterPolicy], when: {skipCrds: false}, source: templates}
    - {api: nvidia.com/v1alpha1, kinds: [GPUCluster], versions: ">=26.7.0", when: {skipCrds: false}, source: templates}
    - {api: nvidia.com/v1alpha1, kinds: [NVIDIADriver], when: {skipCrds: false}, source: templates}
    - {api: resource.nvidia.com/v1beta1, kinds: [ComputeDomain, ComputeDomainClique], versions: ">=26.7.0", when: {skipCrds: false}, source: templates}
  advisories:
    - {id: CVE-2025-23266, severity: critical, summary: "a container can run code with raised privileges, before 25.3.0 only in CDI mode", appVersions: "<=25.3.0", source: cve-2025-23266}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - other advisories
  sources:
    chart: https://github.com/NVIDIA/gpu-operator/blob/v26.7.0/deployments/gpu-operator/Chart.yaml
    templates: https://github.com/NVIDIA/gpu-operator/tree/v26.7.0/deployments/gpu-operator
    address: https://github.com/NVIDIA/gpu-operator/blob/v26.7.0/README.md
    cve-2025-23266: https://github.com/CVEProject/cvelistV5/blob/37c7bcf198fb0ef012f6f15b241ae9bc7dd34d0a/cves/2025/23xxx/CVE-2025-23266.json
