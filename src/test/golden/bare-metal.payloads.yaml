---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  name: default
  namespace: metallb-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: metallb-addresses
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  addresses:
    - "192.0.2.240-192.0.2.250"
---
apiVersion: metallb.io/v1beta1
kind: L2Advertisement
metadata:
  name: default
  namespace: metallb-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: metallb-addresses
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  ipAddressPools:
    - default
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: private-ca-root
  namespace: cert-manager
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: private-ca
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: private-ca
  namespace: cert-manager
  annotations:
    argocd.argoproj.io/sync-wave: "1"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: private-ca
spec:
  isCA: true
  commonName: rack
  secretName: private-ca
  duration: "87600h0m0s"
  privateKey:
    algorithm: ECDSA
    size: 256
    rotationPolicy: Never
  issuerRef:
    kind: Issuer
    name: private-ca-root
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: private-ca
  annotations:
    argocd.argoproj.io/sync-wave: "2"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: private-ca
spec:
  ca:
    secretName: private-ca
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata:
  name: shared
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyDeployment:
        replicas: 2
      envoyService:
        type: LoadBalancer
        externalTrafficPolicy: Local
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: envoy
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  controllerName: gateway.envoyproxy.io/gatewayclass-controller
  parametersRef:
    group: gateway.envoyproxy.io
    kind: EnvoyProxy
    name: shared
    namespace: envoy-gateway-system
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shared-gateway
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  secretName: shared-gateway-tls
  dnsNames:
    - rack.acme.example
    - "*.rack.acme.example"
  issuerRef:
    kind: ClusterIssuer
    name: private-ca
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: shared
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  gatewayClassName: envoy
  listeners:
    - name: http
      protocol: HTTP
      port: 80
      allowedRoutes:
        namespaces:
          from: All
    - name: https
      protocol: HTTPS
      port: 443
      allowedRoutes:
        namespaces:
          from: All
      tls:
        mode: Terminate
        certificateRefs:
          - group: ""
            kind: Secret
            name: shared-gateway-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: redirect-to-https
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: rack
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      sectionName: http
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            statusCode: 301
