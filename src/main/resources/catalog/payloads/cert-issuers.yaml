apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cert-issuers}
spec:
  description: ClusterIssuers for Let's Encrypt staging and production, with HTTP-01 through an ingress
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
  manifests:
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {name: letsencrypt-staging}
      spec:
        acme:
          server: https://acme-staging-v02.api.letsencrypt.org/directory
          email: ${email}
          privateKeySecretRef: {name: letsencrypt-staging}
          solvers:
            - http01: {ingress: {ingressClassName: "${ingressClass}"}}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {name: letsencrypt-production}
      spec:
        acme:
          server: https://acme-v02.api.letsencrypt.org/directory
          email: ${email}
          privateKeySecretRef: {name: letsencrypt-production}
          solvers:
            - http01: {ingress: {ingressClassName: "${ingressClass}"}}
