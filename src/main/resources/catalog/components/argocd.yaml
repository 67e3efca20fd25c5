apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: argocd}
spec:
  description: Argo CD, with a health check that makes sync waves wait for Applications
  asOf: "2026-08-22"
  chart: {repoURL: "https://argoproj.github.io/argo-helm", name: argo-cd, otherRepoURLs: ["oci://ghcr.io/argoproj/argo-helm"], source: [readme, root]}
  published:
    - repoURL: https://github.com/argoproj/argo-cd
      paths: [manifests/install.yaml, manifests/ha/install.yaml, manifests/cluster-install, manifests/ha/cluster-install]
      form: app-manifests
      source: https://github.com/argoproj/argo-cd/blob/1ffa95cc5e2ab3f8d4fddeb997f0720a41cfd980/manifests/README.md
  version: 10.1.1
  protect: true
  defaults:
    - syncOptions: [ServerSideApply=true]
      values:
        configs:
          cm:
            resource.customizations.health.argoproj.io_Application: {$file: ../files/application-health.lua}
  chartDefaults:
    crds: {install: true}
  releases:
    - {from: 6.8.0, latest: 7.3.11, app: v2.11.0, appLatest: v2.11.7, kubeVersion: ">=1.23.0-0", supported: "1.25-1.29", source: [chart-6.8.0, tested]}
    - {from: 7.4.0, latest: 7.6.12, app: v2.12.0, appLatest: v2.12.6, kubeVersion: ">=1.25.0-0", supported: "1.26-1.29", source: [chart, tested]}
    - {from: 7.7.0, latest: 7.7.23, app: v2.13.0, appLatest: v2.13.4, kubeVersion: ">=1.25.0-0", supported: "1.27-1.30", source: [chart, tested]}
    - {from: 7.8.0, latest: 7.9.1, app: v2.14.1, appLatest: v2.14.11, kubeVersion: ">=1.25.0-0", supported: "1.28-1.31", source: [chart, tested]}
    - {from: 8.0.0, latest: 8.2.7, app: v3.0.0, appLatest: v3.0.12, kubeVersion: ">=1.25.0-0", supported: "1.29-1.32", source: [chart, tested]}
    - {from: 8.3.0, latest: 9.0.6, app: v3.1.0, appLatest: v3.1.9, kubeVersion: ">=1.25.0-0", supported: "1.30-1.33", source: [chart, tested]}
    - {from: 9.1.0, latest: 9.3.7, app: v3.2.0, appLatest: v3.2.6, kubeVersion: ">=1.25.0-0", supported: "1.31-1.34", eol: "2026-08-04", source: [chart, cadence, tested]}
    - {from: 9.4.0, latest: 9.5.11, app: v3.3.0, appLatest: v3.3.9, kubeVersion: ">=1.25.0-0", supported: "1.32-1.35", source: [chart, tested]}
    - {from: 9.5.12, latest: 10.1.1, app: v3.4.1, appLatest: v3.4.4, kubeVersion: ">=1.25.0-0", supported: "1.32-1.35", source: [chart, tested]}
    - {from: 10.3.0, latest: 10.3.0, app: v3.5.0, kubeVersion: ">=1.25.0-0", supported: "1.33-1.36", source: [archive, tested], edition: 2}
  provides:
    - {api: argoproj.io/v1alpha1, kinds: [Application, ApplicationSet, AppProject], when: {values.crds.install: true}, source: [crds, values]}
  requires:
    - api: monitoring.coreos.com/v1
      kinds: [ServiceMonitor]
      when: {values.server.metrics.enabled: true, values.server.metrics.serviceMonitor.enabled: true}
      severity: warning
      reason: the chart silently leaves the ServiceMonitor out while the API is absent
      source: sm
    - {api: cert-manager.io/v1, kinds: [Certificate], when: {values.server.certificate.enabled: true}, source: cert}
  traps:
    # From 9.4.12 the chart itself puts the option on its CRDs.
    - when:
        version: ">=9.4.0 <9.4.12"
        values.crds.install: true
        not:
          any:
            - {syncOption: ServerSideApply=true}
            - {syncOption: Replace=true}
            - {"values.crds.annotations[argocd.argoproj.io/sync-options]": {matches: ".*(ServerSideApply|Replace)=true.*"}}
      reason: has an ApplicationSet CRD that is too large for client-side apply
      fix: add the sync option ServerSideApply=true
      source: [up33, values]
    - when: {version: ">=9.4.12", values.crds.install: true, not: {any: [{syncOption: ServerSideApply=true}, {syncOption: Replace=true}]}}
      severity: warning
      reason: relies on an annotation of its CRDs for server-side apply, and upstream asks for it on an Application that manages Argo CD
      fix: add the sync option ServerSideApply=true
      source: [up33, values]
    - when: {version: ">=7.0.0", all: [{values.configs.clusterCredentials: {type: list}}, {values.configs.clusterCredentials: true}]}
      reason: takes configs.clusterCredentials as a map, not a list
      fix: key each cluster by its name
      source: readme
    - when: {version: "<7.0.0", all: [{values.configs.clusterCredentials: {type: map}}, {values.configs.clusterCredentials: true}]}
      severity: warning
      reason: takes configs.clusterCredentials as a list; it is a map only from 7.0.0
      fix: write a list of clusters, each with its name
      source: readme
  upgrade:
    - {at: 7.0.0, change: configs.clusterCredentials turns from a list into a map, when: {values.configs.clusterCredentials: true}, source: readme}
    - at: 8.0.0
      change: >-
        Argo CD 3.0 tracks by annotation, enforces RBAC on logs, drops repository settings in argocd-cm and adds default
        resource exclusions; back up first
      source: [up30, overview]
    - {at: 9.0.0, change: "the chart's defaults under configs.params are gone, and applicationsetcontroller.policy goes from sync to empty", source: readme}
    - {at: 9.1.0, change: "the selector labels of redis-ha change, which takes a manual step", when: {values.redis-ha.enabled: true}, source: readme}
    - {at: 9.4.0, change: Argo CD 3.3 needs ServerSideApply=true on an Application that manages it; 3.3.0 and 3.3.1 can still fail the migration, source: up33}
    - {at: 9.5.12, change: "Argo CD 3.4, like 3.3.3, stores a cluster's version as vMajor.Minor.Patch instead of Major.Minor", source: up34}
    - {at: 10.0.0, change: global.networkPolicy.create defaults to true, source: readme}
  advisories:
    - id: CVE-2025-55190
      summary: project tokens can read repository credentials
      appVersions: ">=2.13.0 <2.13.9 || >=2.14.0 <2.14.16 || >=3.0.0 <3.0.14 || >=3.1.0 <3.1.2"
      source: cve-2025-55190
    - id: CVE-2026-42880
      summary: Secrets can be extracted through server-side diff
      appVersions: ">=3.2.0 <3.2.11 || >=3.3.0 <3.3.9"
      source: cve-2026-42880
    - id: CVE-2026-45738
      summary: stored XSS allows escalation to admin
      appVersions: "<3.2.12 || >=3.3.0 <3.3.10 || >=3.4.0 <3.4.2"
      source: cve-2026-45738
  notes:
    - {text: "Only the three newest minors get patches: 3.3, 3.4 and 3.5.", source: cadence}
    - {text: "Argo CD 3.5 renders charts with Helm 4.2.0. The chart 10.3.0 was read from a copy of its published archive.", source: [tested, up35]}
    - {text: "The tested range is that of a row's newest chart, and moves between patches: v3.1.16 has 1.31-1.34, v3.2.0 has 1.30-1.33, and v3.3.0 has 1.31-1.34.", source: tested}
    - {text: "Charts trail the newest patches, which are v2.11.14, v2.12.13, v2.13.9, v2.14.21, v3.0.23, v3.1.16, v3.2.12, v3.3.14 and v3.4.7.", source: [chart, tested]}
    - {text: "No chart ships a 2.x release with the fix for CVE-2025-55190, and releases before 2.13 should not be assumed safe.", source: cve-2025-55190}
    - {text: "Minors may be skipped, but the notes of each one apply. Patches carry no breaking change.", source: overview}
    - {text: "Applications have had no built-in health check since 1.8, so waves wait for a child only if argocd-cm adds one.", source: health}
    - {text: "The default wave is 0 and negative ones are allowed. Waves are 2 seconds apart, and pruning starts with the highest.", source: waves}
    - {text: "From 3.4 an Application is Missing only if all its resources are, so a partly created one can report Healthy.", source: up34}
    - {text: "A custom resource whose CRD arrives from elsewhere needs SkipDryRunOnMissingResource=true.", source: options}
    - {text: "A Helm source in an OCI registry has no oci:// in its repoURL. Native OCI sources are documented from 3.1.", source: [helm, oci]}
    - {text: "Helm's pre-install and post-install hooks run on every sync, and helm.skipCrds omits a chart's crds folder.", source: helm}
    - {text: "Health checks for *.crossplane.io and *.upbound.io ship from 3.1.0.", source: custom}
    - {text: "Server-side apply without server-side diff uses a compiled-in schema, so a cluster newer than Argo CD can fail comparison on an undeclared field.", source: faq}
  unknown:
    - charts between 10.1.1 and 10.3.0, and after it
    - downgrade policy
    - "3.6 (planned for 2026-11-03, no tag seen)"
    - advisory severities
  sources:
    chart: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/Chart.yaml
    readme: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/README.md
    root: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/README.md
    values: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/values.yaml
    sm: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/templates/argocd-server/servicemonitor.yaml
    cert: https://github.com/argoproj/argo-helm/blob/argo-cd-10.1.1/charts/argo-cd/templates/argocd-server/certificate.yaml
    tested: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/tested-kubernetes-versions.md
    cadence: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/developer-guide/release-process-and-cadence.md
    crds: https://github.com/argoproj/argo-cd/tree/v3.5.0/manifests/crds
    overview: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/overview.md
    up30: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/2.14-3.0.md
    up33: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.2-3.3.md
    up34: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.3-3.4.md
    up35: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/upgrading/3.4-3.5.md
    health: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/operator-manual/health.md
    waves: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/user-guide/sync-waves.md
    options: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/user-guide/sync-options.md
    helm: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/user-guide/helm.md
    oci: https://github.com/argoproj/argo-cd/blob/v3.1.0/docs/user-guide/oci.md
    custom: https://github.com/argoproj/argo-cd/tree/v3.1.0/resource_customizations
    faq: https://github.com/argoproj/argo-cd/blob/v3.5.1/docs/faq.md
    cve-2025-55190: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2025-3934.yaml
    cve-2026-42880: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5099.yaml
    cve-2026-45738: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2026-5418.yaml
    chart-6.8.0: https://github.com/argoproj/argo-helm/blob/argo-cd-6.8.0/charts/argo-cd/Chart.yaml
    archive: https://github.com/entigolabs/entigo-infralib/blob/4f81cf2f1aaea66f4c77907a96f3aef553a16f99/modules/k8s/argocd/charts/argo-cd-10.3.0.tgz
