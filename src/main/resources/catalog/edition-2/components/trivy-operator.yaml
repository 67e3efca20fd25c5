apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: trivy-operator}
spec:
  description: Scans workloads for vulnerabilities
  asOf: "2026-07-08"
  chart: {repoURL: "https://aquasecurity.github.io/helm-charts", name: trivy-operator, otherRepoURLs: ["oci://ghcr.io/aquasecurity/helm-charts"], source: address}
  version: 0.34.0
  namespace: trivy-system
  protect: true
  releases:
    - {from: 0.25.0, latest: 0.25.0, app: 0.23.0, source: chart}
    - {from: 0.26.0, latest: 0.26.0, app: 0.24.0, edition: 3, source: index}
    - {from: 0.26.1, latest: 0.26.1, app: 0.24.1, source: chart}
    - {from: 0.27.0, latest: 0.27.0, app: 0.25.0, source: chart}
    - {from: 0.28.0, latest: 0.28.0, app: 0.26.0, source: chart}
    - {from: 0.28.1, latest: 0.28.1, app: 0.26.1, edition: 3, source: index}
    - {from: 0.29.0, latest: 0.29.3, app: 0.27.0, appLatest: 0.27.3, source: chart}
    - {from: 0.30.0, latest: 0.30.0, app: 0.28.0, source: chart}
    - {from: 0.31.0, latest: 0.31.0, app: 0.29.0, source: chart}
    - {from: 0.32.0, latest: 0.32.1, app: 0.30.0, appLatest: 0.30.1, source: chart}
    - {from: 0.33.0, latest: 0.33.2, app: 0.31.0, appLatest: 0.31.2, source: chart}
    - {from: 0.34.0, latest: 0.34.0, app: 0.32.0, source: chart}
  provides:
    - {api: aquasecurity.github.io/v1alpha1, kinds: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterInfraAssessmentReport, ClusterRbacAssessmentReport, ClusterSbomReport, ClusterVulnerabilityReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, SbomReport, VulnerabilityReport], when: {skipCrds: false}, source: templates}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {version: ">=0.31.0", values.serviceMonitor.enabled: true}, source: templates}
  unknown:
    - supported Kubernetes range
    - end-of-life dates
    - whether minors may be skipped
    - downgrade policy
    - whether every release in git was published as a chart
    - "advisories outside the Go vulnerability database, which has none for it from 2024 on"
  sources:
    chart: https://github.com/aquasecurity/trivy-operator/blob/v0.32.0/deploy/helm/Chart.yaml
    templates: https://github.com/aquasecurity/trivy-operator/tree/v0.32.0/deploy/helm
    address: https://github.com/aquasecurity/trivy-operator/blob/v0.32.0/README.md
    index: https://github.com/aquasecurity/helm-charts/blob/125861b49d341275be54d25ad6f6092c0a4d17b9/index.yaml
