apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: http-route}
spec:
  description: An HTTPRoute from a host on a Gateway to one Service
  inputs:
    routeGateway:
      type: object
      fields:
        name: {pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"}
        namespace: {pattern: "[a-z0-9]([a-z0-9-]*[a-z0-9])?"}
        sectionName: {description: Its listener, optional: true}
      description: The Gateway that serves the route
      default: {name: shared, namespace: envoy-gateway-system, sectionName: https}
    routeHost:
      description: The host that the route answers
      pattern: '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'
      example: shop.acme.example
    routePath: {description: The start of the paths that it answers, default: /, pattern: "/[A-Za-z0-9._~/-]*"}
    routeService: {description: The Service in the route's namespace, pattern: "[a-z]([a-z0-9-]*[a-z0-9])?", example: shop}
    routePort: {type: integer, description: The Service's port, default: 80, minimum: 1}
  manifests:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: "${routeService}", namespace: "${component.namespace}"}
      spec:
        parentRefs: [{$merge: "${routeGateway}", group: gateway.networking.k8s.io, kind: Gateway}]
        hostnames: ["${routeHost}"]
        rules:
          - matches: [{path: {type: PathPrefix, value: "${routePath}"}}]
            backendRefs: [{group: "", kind: Service, name: "${routeService}", port: "${routePort}", weight: 1}]
