apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cert-issuers}
spec:
  description: ClusterIssuers for Let's Encrypt staging and production, with HTTP-01 through an ingress or a Gateway, or DNS-01
  namespace: cert-manager
  inputs:
    email:
      description: The contact address of the Let's Encrypt account
      pattern: '[^@\s]+@[^@\s]+'
      example: ops@acme.example
    ingressClass:
      description: The IngressClass that answers HTTP-01 challenges
      default: nginx
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    solverGateway:
      type: object
      fields:
        name: {pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"}
        namespace: {pattern: "[a-z0-9]([a-z0-9-]*[a-z0-9])?"}
        sectionName: {description: Its listener, optional: true}
      description: The Gateway that answers HTTP-01 challenges, in place of an IngressClass
      optional: true
    dns01:
      type: map
      description: "A dns01 solver as cert-manager takes it, such as {route53: {region: eu-west-1}}"
      optional: true
    dns01Zones:
      type: list
      items: {type: string}
      description: The zones that dns01 solves, leaving other names to HTTP-01; without them it solves all
      optional: true
  manifests:
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {name: letsencrypt-staging}
      spec:
        acme:
          server: https://acme-staging-v02.api.letsencrypt.org/directory
          email: ${email}
          privateKeySecretRef: {name: letsencrypt-staging}
          solvers: &solvers
            - $when: {inputs.dns01: true}
              dns01: ${dns01}
              selector: {$when: {inputs.dns01Zones: true}, dnsZones: "${dns01Zones}"}
            - $when: {any: [{inputs.dns01: false}, {inputs.dns01Zones: true}]}
              http01:
                ingress: {$when: {inputs.solverGateway: false}, ingressClassName: "${ingressClass}"}
                gatewayHTTPRoute:
                  $when: {inputs.solverGateway: true}
                  parentRefs: [{$merge: "${solverGateway}", group: gateway.networking.k8s.io, kind: Gateway}]
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {name: letsencrypt-production}
      spec:
        acme:
          server: https://acme-v02.api.letsencrypt.org/directory
          email: ${email}
          privateKeySecretRef: {name: letsencrypt-production}
          solvers: *solvers
