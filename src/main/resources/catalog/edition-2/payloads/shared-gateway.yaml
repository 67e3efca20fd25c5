apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: shared-gateway}
spec:
  description: One Gateway for the whole cluster, on Envoy Gateway, with a certificate and a redirect to HTTPS
  namespace: envoy-gateway-system
  protect: true
  inputs:
    domain:
      description: The domain under which the cluster's hosts are
      pattern: '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'
      example: acme.example
    gatewayHosts:
      type: list
      items: {pattern: '(\*\.)?([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'}
      description: The names in the Gateway's certificate; Let's Encrypt issues a wildcard only through DNS-01
      default: ["*.${domain}"]
    gatewayIssuer:
      description: The ClusterIssuer of the Gateway's certificate
      default: letsencrypt-production
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    gatewayReplicas: {type: integer, description: The number of Envoy pods, default: 2, minimum: 1}
    gatewayAnnotations:
      type: map
      items: {type: string}
      description: Annotations for the Gateway's LoadBalancer Service
      optional: true
  requires:
    - {component: envoy-gateway, reason: it runs the Gateway, source: "https://github.com/envoyproxy/gateway/tree/v1.9.0/charts/gateway-helm"}
  manifests:
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyProxy
      metadata: {name: shared, namespace: "${component.namespace}"}
      spec:
        provider:
          type: Kubernetes
          kubernetes:
            envoyDeployment: {replicas: "${gatewayReplicas}"}
            envoyService: {type: LoadBalancer, externalTrafficPolicy: Local, annotations: "${gatewayAnnotations}"}
    - apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      metadata: {name: envoy}
      spec:
        controllerName: gateway.envoyproxy.io/gatewayclass-controller
        parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: shared, namespace: "${component.namespace}"}
    # In one wave with the Gateway, which an HTTP-01 challenge needs, and which needs the certificate to turn Healthy.
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: shared-gateway, namespace: "${component.namespace}"}
      spec:
        secretName: shared-gateway-tls
        dnsNames: ${gatewayHosts}
        issuerRef: {kind: ClusterIssuer, name: "${gatewayIssuer}"}
    # Every default inside a list is written out, since Argo CD would show it as drift.
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: shared, namespace: "${component.namespace}"}
      spec:
        gatewayClassName: envoy
        listeners:
          - {name: http, protocol: HTTP, port: 80, allowedRoutes: {namespaces: {from: All}}}
          - name: https
            protocol: HTTPS
            port: 443
            allowedRoutes: {namespaces: {from: All}}
            tls:
              mode: Terminate
              certificateRefs: [{group: "", kind: Secret, name: shared-gateway-tls}]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: redirect-to-https, namespace: "${component.namespace}"}
      spec:
        parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: shared, sectionName: http}]
        rules:
          - matches: [{path: {type: PathPrefix, value: /}}]
            filters: [{type: RequestRedirect, requestRedirect: {scheme: https, statusCode: 301}}]
