apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-load-balancer-controller}
spec:
  description: Makes AWS load balancers for Services, Ingresses and Gateways
  asOf: "2026-08-17"
  chart: {repoURL: "https://aws.github.io/eks-charts", name: aws-load-balancer-controller, source: install}
  version: 3.5.0
  namespace: kube-system
  protect: true
  defaults:
    - values: {clusterName: "${cluster.name}"}
    # Without cert-manager each render makes a new webhook certificate, so Argo CD must keep the first.
    - when: {values.enableCertManager: false}
      syncOptions: [RespectIgnoreDifferences=true]
      patch:
        spec:
          ignoreDifferences:
            - {kind: Secret, name: aws-load-balancer-tls, jsonPointers: [/data]}
            - {group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration, name: aws-load-balancer-webhook, jqPathExpressions: &bundles [".webhooks[]?.clientConfig.caBundle"]}
            - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, name: aws-load-balancer-webhook, jqPathExpressions: *bundles}
  sampleValues: {clusterName: sample}
  chartDefaults:
    createIngressClassResource: true
  releases:
    - {from: 1.8.0, latest: 1.8.4, app: v2.8.0, appLatest: v2.8.3, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.9.0, latest: 1.9.2, app: v2.9.0, appLatest: v2.9.2, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.10.0, latest: 1.10.1, app: v2.10.0, appLatest: v2.10.1, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.11.0, latest: 1.11.0, app: v2.11.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.12.0, latest: 1.12.0, app: v2.12.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.13.0, latest: 1.13.4, app: v2.13.0, appLatest: v2.13.4, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.14.0, latest: 1.14.1, app: v2.14.0, appLatest: v2.14.1, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.15.0, latest: 1.15.0, app: v2.15.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.16.0, latest: 1.16.0, app: v2.16.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 1.17.0, latest: 1.17.1, app: v2.17.0, appLatest: v2.17.1, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.0.0, latest: 3.0.0, app: v3.0.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.1.0, latest: 3.1.0, app: v3.1.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.2.0, latest: 3.2.2, app: v3.2.0, appLatest: v3.2.2, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.3.0, latest: 3.3.0, app: v3.3.0, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.4.0, latest: 3.4.3, app: v3.4.0, appLatest: v3.4.3, supported: ">=1.22", source: [index, gateway, install]}
    - {from: 3.5.0, latest: 3.5.0, app: v3.5.0, supported: ">=1.22", source: [index, gateway, install]}
  provides:
    - {api: elbv2.k8s.aws/v1beta1, kinds: [TargetGroupBinding, IngressClassParams], source: crds}
    - {api: elbv2.k8s.aws/v1alpha1, kinds: [TargetGroupBinding], source: crds}
    - {api: elbv2.k8s.aws/v1beta1, kinds: [ALBTargetControlConfig], versions: ">=1.16.0", source: crds}
    - {api: gateway.k8s.aws/v1beta1, kinds: &gateway [ListenerRuleConfiguration, LoadBalancerConfiguration, TargetGroupConfiguration], versions: ">=1.14.0", source: crds}
    - {api: gateway.k8s.aws/v1, kinds: *gateway, versions: ">=3.5.0", source: crds}
    - {api: aga.k8s.aws/v1beta1, kinds: [GlobalAccelerator], versions: ">=1.15.0", source: crds}
    - {api: gateway.k8s.aws/v1beta1, kinds: [LoadBalancerConfiguration, TargetGroupConfiguration], versions: ">=1.13.4 <1.14.0", edition: 3, source: "https://github.com/aws/eks-charts/blob/c7f9ea56017831aa11ea7e81112f8cd6cc0fd2db/aws-load-balancer-controller-1.13.4.tgz"}
    - {api: aga.k8s.aws/v1beta1, kinds: [GlobalAccelerator], versions: ">=1.14.1 <1.15.0", edition: 3, source: "https://github.com/aws/eks-charts/blob/c7f9ea56017831aa11ea7e81112f8cd6cc0fd2db/aws-load-balancer-controller-1.14.1.tgz"}
  requires:
    - {api: cert-manager.io/v1, kinds: [Certificate, Issuer], when: {values.enableCertManager: true}, source: templates}
    - {api: monitoring.coreos.com/v1, kinds: [ServiceMonitor], when: {values.serviceMonitor.enabled: true}, source: templates}
    - component: gateway-api
      api: gateway.networking.k8s.io/v1
      when: &gateways {any: [{values.controllerConfig.featureGates.ALBGatewayAPI: true}, {values.controllerConfig.featureGates.NLBGatewayAPI: true}]}
      source: gateway
    - {component: gateway-api, range: ">=1.3.0", when: {version: ">=1.17.0 <3.2.0", all: [*gateways]}, optional: true, severity: warning, reason: it is built for Gateway API v1.3.0, source: gateway}
    - {component: gateway-api, range: ">=1.5.0", when: {version: ">=3.2.0 <3.5.0", all: [*gateways]}, optional: true, severity: warning, reason: it is built for Gateway API v1.5.0, source: gateway}
    - {component: gateway-api, range: ">=1.6.0", when: {version: ">=3.5.0", all: [*gateways]}, optional: true, severity: warning, reason: it is built for Gateway API v1.6.0, source: gateway}
  traps:
    - when: {values.clusterName: false}
      reason: does not render without clusterName
      fix: set clusterName to the name of the EKS cluster
      source: templates
  classes:
    - {kind: IngressClass, name: alb, nameFrom: ingressClass, when: {values.createIngressClassResource: true}, source: classes}
  platforms: {only: [aws], reason: it makes Elastic Load Balancers in the VPC of its cluster, source: install}
  advisories:
    - {id: GHSA-rjfv-pjvx-mjgv, summary: it detaches a web ACL that was attached to its load balancer by other means, appVersions: ">=2.0.0 <2.8.2", edition: 2, source: advisory}
  notes:
    - {text: "There is no 2.x chart: the numbers jump from 1.17 to 3.0.", source: index}
    - {text: "Helm does not update the CRDs on an upgrade. Argo CD does, unless helm.skipCrds is set.", source: install}
    - {text: "With enableServiceMutatorWebhook, which is on by default, it takes over each LoadBalancer Service as it is created.", source: install}
    - {text: "Without cert-manager each sync makes a new webhook certificate and breaks the webhook, unless Argo CD ignores the Secret aws-load-balancer-tls and the caBundle of each webhook.", source: install}
    - {text: "Server-side apply is not needed: no CRD exceeds 262144 bytes.", source: crds}
  unknown:
    - upper Kubernetes bound
    - skip or downgrade rules
    - other advisories
  sources:
    index: https://github.com/aws/eks-charts/blob/c7f9ea56017831aa11ea7e81112f8cd6cc0fd2db/index.yaml
    install: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/deploy/installation.md
    gateway: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/docs/guide/gateway/gateway.md
    crds: https://github.com/kubernetes-sigs/aws-load-balancer-controller/tree/v3.5.0/helm/aws-load-balancer-controller/crds
    templates: https://github.com/kubernetes-sigs/aws-load-balancer-controller/tree/225f44568848eb25f13e304a5f1cc68c0cd9415d/helm/aws-load-balancer-controller/templates
    classes: https://github.com/aws/eks-charts/blob/5239609242f3430be50fb0b714a24d3ef2b47983/stable/aws-load-balancer-controller/values.yaml
    advisory: https://github.com/golang/vulndb/blob/a752ea54fd1b989d208a270aeef772f55a36b87a/data/reports/GO-2024-3212.yaml
