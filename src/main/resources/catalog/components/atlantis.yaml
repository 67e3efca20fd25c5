apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: atlantis}
spec:
  description: Plans and applies Terraform from pull requests
  asOf: "2026-07-13"
  chart: {repoURL: "https://runatlantis.github.io/helm-charts", name: atlantis, otherRepoURLs: ["oci://ghcr.io/runatlantis/charts"], source: [root, readme]}
  version: 6.9.3
  protect: true
  inputs:
    githubOrg: {description: The GitHub organization, optional: true, example: acme, pattern: "[A-Za-z0-9][A-Za-z0-9-]*"}
  defaults:
    - when: {inputs.githubOrg: {set: true}, not: {values.orgWhitelist: {set: true}}}
      values: {orgAllowlist: "github.com/${githubOrg}/*"}
    # The Secret holds ATLANTIS_GH_USER, ATLANTIS_GH_TOKEN and ATLANTIS_GH_WEBHOOK_SECRET, or their like for another host.
    - when:
        not:
          any:
            - {values.github: true}
            - {values.githubApp: true}
            - {values.gitea: true}
            - {values.gitlab: true}
            - {values.bitbucket: true}
            - {values.azuredevops: true}
            - {values.environmentSecrets: true}
      values: {loadEnvFromSecrets: [atlantis-secrets]}
    # The chart's Ingress has no host, so it would take every request, and with no controller it never turns healthy.
    - when: {values.ingress: false}
      values: {ingress: {enabled: false}}
  chartDefaults:
    orgAllowlist: <replace-me>
    ingress: {enabled: true}
  releases:
    - {from: 5.28.0, latest: 5.28.0, app: v0.40.0, source: chart}
    - {from: 6.0.0, latest: 6.0.0, app: v0.40.0, source: chart}
    - {from: 6.1.0, latest: 6.1.0, app: v0.40.0, source: chart}
    - {from: 6.2.0, latest: 6.2.0, app: v0.41.0, source: chart}
    - {from: 6.3.0, latest: 6.3.0, app: v0.42.0, source: chart}
    - {from: 6.4.0, latest: 6.4.0, app: v0.43.0, source: chart}
    - {from: 6.5.0, latest: 6.5.1, app: v0.43.0, source: chart}
    - {from: 6.6.0, latest: 6.6.0, app: v0.44.0, source: chart}
    - {from: 6.7.0, latest: 6.7.1, app: v0.44.0, appLatest: v0.44.1, source: chart}
    - {from: 6.8.0, latest: 6.8.0, app: v0.45.0, source: chart}
    - {from: 6.9.0, latest: 6.9.3, app: v0.45.0, appLatest: v0.46.0, source: chart}
  requires:
    - {api: networking.k8s.io/v1, kinds: [Ingress], when: {version: ">=6.0.0", values.ingress.enabled: true}, source: [ingress, values]}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.servicemonitor.enabled: true}, source: sm}
    - api: monitoring.googleapis.com/v1
      kinds: [PodMonitoring]
      when: {values.podMonitor.enabled: true}
      reason: podMonitor is for Google Managed Prometheus, not the Prometheus operator
      fix: outside Google Cloud, set servicemonitor.enabled instead
      source: pm
    - {api: gateway.networking.k8s.io/v1, kinds: [HTTPRoute], when: {values.route.main.enabled: true}, source: route}
    - {secret: atlantis-secrets, when: {values.loadEnvFromSecrets: {matches: atlantis-secrets}}, reason: it holds the credentials for the Git host, source: values}
  traps:
    - when: {values.orgAllowlist: <replace-me>, not: {values.orgWhitelist: {set: true}}}
      severity: warning
      reason: serves no repository while orgAllowlist is the chart's placeholder
      fix: set the input githubOrg, or the value orgAllowlist
      source: values
    - when: {values.orgWhitelist: {set: true}}
      severity: warning
      reason: deprecates orgWhitelist
      fix: set orgAllowlist instead
      source: values
    - when: {values.serviceMonitor: {set: true}}
      severity: warning
      reason: has no serviceMonitor; the key is servicemonitor, all in lower case
      fix: rename it to servicemonitor
      source: sm
    - when: {version: ">=4.1.0", any: [{values.dataStorage: true}, {values.storageClassName: true}]}
      severity: warning
      reason: deprecates dataStorage and storageClassName
      fix: move them under volumeClaim
      source: readme
  upgrade:
    - {at: 4.22.0, change: "data moves to a separate claim: pause automated sync, delete the StatefulSet leaving its pods, and copy the data by hand", source: readme}
    - {at: 6.0.0, change: Ingress API versions before v1 are gone, source: ingress}
  advisories:
    - {id: CVE-2024-52009, severity: high, summary: GitHub credentials are written to the log, appVersions: "<0.30.0", edition: 2, source: cve-2024-52009}
  notes:
    - {text: "It needs persistent volumes unless volumeClaim.enabled is false.", source: [readme, values]}
    - {text: "The README asks for Kubernetes 1.9 or later.", source: readme}
    - {text: "Every enabled entry under route needs the Gateway API; only the one named main is judged.", source: route}
  unknown:
    - tested Kubernetes minors
    - downgrade policy
    - other advisories
  sources:
    root: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/README.md
    readme: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/charts/atlantis/README.md
    chart: https://github.com/runatlantis/helm-charts/blob/atlantis-6.9.3/charts/atlantis/Chart.yaml
    values: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/charts/atlantis/values.yaml
    ingress: https://github.com/runatlantis/helm-charts/blob/atlantis-6.0.0/charts/atlantis/templates/ingress.yaml
    sm: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/charts/atlantis/templates/servicemonitor.yaml
    pm: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/charts/atlantis/templates/podmonitor.yaml
    route: https://github.com/runatlantis/helm-charts/blob/da94519b58bc50efa69b985f5b89999acefbbea4/charts/atlantis/templates/route.yaml
    cve-2024-52009: https://github.com/CVEProject/cvelistV5/blob/977b8076102df8f53502f7c00f08ca8dd3e35d71/cves/2024/52xxx/CVE-2024-52009.json
