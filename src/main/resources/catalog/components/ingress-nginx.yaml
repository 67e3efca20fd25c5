apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: ingress-nginx}
spec:
  description: The NGINX Ingress controller of the Kubernetes project
  asOf: "2026-03-20"
  chart: {repoURL: "https://kubernetes.github.io/ingress-nginx", name: ingress-nginx, source: deploy}
  published:
    - repoURL: https://github.com/kubernetes/ingress-nginx
      paths: [deploy/static/provider/*, deploy/static/provider/*/deploy.yaml, deploy/static/provider/aws/*/deploy.yaml]
      tagPrefix: controller-
      form: app-manifests
      source: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/docs/deploy/index.md
    - repoURL: https://github.com/kubernetes/ingress-nginx
      paths: [charts/ingress-nginx]
      tagPrefix: helm-chart-
      form: chart
      source: https://github.com/kubernetes/ingress-nginx/tree/helm-chart-4.11.1/charts/ingress-nginx
  version: 4.15.1
  chartDefaults:
    controller: {kind: Deployment, admissionWebhooks: {enabled: true}, ingressClassResource: {enabled: true}}
  releases:
    - {from: 4.9.0, latest: 4.9.1, app: 1.9.5, appLatest: 1.9.6, kubeVersion: ">=1.20.0-0", supported: "1.25-1.28", source: [chart-4.9.0, readme]}
    - {from: 4.9.1, latest: 4.9.1, app: 1.9.6, appLatest: 1.9.6, kubeVersion: ">=1.20.0-0", supported: "1.25-1.29", source: [chart-4.9.0, readme]}
    - {from: 4.10.0, latest: 4.10.6, app: 1.10.0, appLatest: 1.10.6, kubeVersion: ">=1.20.0-0", supported: "1.26-1.29", source: [chart-4.9.0, readme]}
    - {from: 4.10.1, latest: 4.10.6, app: 1.10.1, appLatest: 1.10.6, kubeVersion: ">=1.21.0-0", supported: "1.26-1.30", source: [chart, readme]}
    - {from: 4.11.0, latest: 4.11.8, app: 1.11.0, appLatest: 1.11.8, kubeVersion: ">=1.21.0-0", supported: "1.26-1.30", source: [chart, readme]}
    - {from: 4.12.0, latest: 4.12.8, app: 1.12.0, appLatest: 1.12.8, kubeVersion: ">=1.21.0-0", supported: "1.28-1.32", source: [chart, readme]}
    - {from: 4.13.0, latest: 4.13.9, app: 1.13.0, appLatest: 1.13.9, kubeVersion: ">=1.21.0-0", supported: "1.29-1.33", source: [chart, readme]}
    - {from: 4.14.0, latest: 4.14.5, app: 1.14.0, appLatest: 1.14.5, kubeVersion: ">=1.21.0-0", supported: "1.30-1.34", source: [chart, readme]}
    - {from: 4.15.0, latest: 4.15.1, app: 1.15.0, appLatest: 1.15.1, kubeVersion: ">=1.21.0-0", supported: "1.31-1.35", source: [chart, readme]}
  requires:
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.controller.metrics.enabled: true, values.controller.metrics.serviceMonitor.enabled: true}, source: sm}
    - {api: monitoring.coreos.com/v1, kinds: [PrometheusRule], when: {values.controller.metrics.enabled: true, values.controller.metrics.prometheusRule.enabled: true}, source: sm}
    - api: cert-manager.io/v1
      kinds: [Certificate, Issuer]
      when: {values.controller.admissionWebhooks.enabled: true, values.controller.admissionWebhooks.certManager.enabled: true}
      source: cert
    - api: keda.sh/v1alpha1
      kinds: [ScaledObject]
      when: {values.controller.keda.enabled: true, values.controller.kind: Deployment, values.controller.autoscaling.enabled: false}
      source: keda
  traps:
    - when: {version: ">=4.12.0", any: [{values.podSecurityPolicy.enabled: true}, {values.controller.opentelemetry.enabled: true}]}
      severity: warning
      reason: ignores podSecurityPolicy and controller.opentelemetry, which 4.12.0 removed
      fix: remove these values
      source: [values, values11]
  classes:
    - {kind: IngressClass, name: nginx, nameFrom: controller.ingressClassResource.name, when: {values.controller.ingressClassResource.enabled: true}, source: values}
  upgrade:
    - at: 4.12.0
      change: >-
        defaults tighten: annotations are validated, their risk level drops from Critical to High, paths are validated strictly,
        and cross-namespace references are off
      source: [conf12, conf11, values]
  advisories:
    - id: CVE-2025-1974
      summary: the admission webhook can be used to take over the cluster (CVSS 9.8)
      severity: critical
      versions: "<4.11.5 || >=4.12.0 <4.12.1"
      fix: use 4.11.5, 4.12.1 or later; until then set controller.admissionWebhooks.enabled to false
      source: blog
    - {id: CVE-2025-15566, summary: configuration injection leads to code execution, versions: "<4.12.5 || >=4.13.0 <4.13.1", fix: "use 4.12.5, 4.13.1 or later", source: cve15566}
    - {id: CVE-2026-24512, summary: configuration injection through Ingress paths leads to code execution, versions: "<4.13.7 || >=4.14.0 <4.14.3", fix: "use 4.13.7, 4.14.3 or later", source: cve24512}
    - {id: CVE-2026-1580, summary: a flaw with no fix in the 4.12 line, versions: "<4.13.7 || >=4.14.0 <4.14.3", fix: "use 4.13.7, 4.14.3 or later", source: cve1580}
    - {id: CVE-2026-3288, summary: configuration injection through rewrite-target, versions: "<4.13.0 || >=4.14.0 <4.14.4", fix: "use 4.14.4, 4.15.0 or later", source: [cve3288a, cve3288b]}
  retired:
    date: "2026-03"
    reason: it gets no releases or security fixes after 4.15.1, and nothing is tested on Kubernetes 1.36 or later
    fix: move to a Gateway API implementation, such as envoy-gateway or traefik
    source: readme
  notes:
    - {text: "It is an Ingress controller with no CRDs, so server-side apply is not needed. Charts and images stay downloadable after its retirement.", source: [values, readme]}
    - {text: "4.12.0 to 4.12.5, 4.13.0 and 4.13.1 refuse the HTTP-01 solver Ingresses of cert-manager v1.18 and later; cert-manager holds that conflict.", source: cm18}
    - {text: "Helm hook Jobs create the webhook's certificate and patch it in.", source: hooks}
    - {text: "controller.allowSnippetAnnotations is off by default. controller.enableAnnotationValidations is off in 4.11.0 and on from 4.12.0.", source: [values, values11]}
    - {text: "The releases that fix CVE-2025-1974 also fix CVE-2025-1097, CVE-2025-1098, CVE-2025-24513 and CVE-2025-24514.", source: blog}
    - {text: "The versions that fix CVE-2026-3288 are as downstream projects cite them, and a fix in the 4.13 line is not confirmed.", source: [cve3288a, cve3288b]}
  unknown:
    - any rule on skipping minors or downgrading (the upgrade page states none)
    - release numbers that fix CVE-2026-4342 (config injection; fixed by a commit of 2026-03-19)
    - flaws found after retirement
  sources:
    readme: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/README.md
    deploy: https://github.com/kubernetes/ingress-nginx/blob/dbb11b92ddb77bee9c35e462479129354c84f939/docs/deploy/index.md
    chart: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.1/charts/ingress-nginx/Chart.yaml
    values: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.1/charts/ingress-nginx/values.yaml
    values11: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.11.0/charts/ingress-nginx/values.yaml
    conf11: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.11.0/internal/ingress/controller/config/config.go
    conf12: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.0/internal/ingress/controller/config/config.go
    sm: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.1/charts/ingress-nginx/templates/controller-servicemonitor.yaml
    cert: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.1/charts/ingress-nginx/templates/admission-webhooks/cert-manager.yaml
    keda: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.12.1/charts/ingress-nginx/templates/controller-keda.yaml
    hooks: https://github.com/kubernetes/ingress-nginx/tree/helm-chart-4.12.1/charts/ingress-nginx/templates/admission-webhooks/job-patch
    cm18: https://github.com/cert-manager/website/blob/776e5dba56510fc9de84206b806b568447077f25/content/docs/releases/release-notes/release-notes-1.18.md
    blog: https://github.com/kubernetes/website/blob/4763f1ccc2fd51c42d71d589094f5b1cbca3ed2c/content/en/blog/_posts/2025-03-24-ingress-nginx-CVE-2025-1974.md
    cve15566: https://github.com/kubernetes/kubernetes/issues/136789
    cve24512: https://github.com/kubernetes/kubernetes/issues/136678
    cve3288a: https://github.com/charmed-kubernetes/kubernetes-docs/pull/909
    cve3288b: https://github.com/kubermatic/kubelb/pull/315
    cve1580: https://github.com/kubernetes/kubernetes/issues/136677
    chart-4.9.0: https://github.com/kubernetes/ingress-nginx/blob/helm-chart-4.9.0/charts/ingress-nginx/Chart.yaml
