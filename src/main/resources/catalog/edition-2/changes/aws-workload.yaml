apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: aws-workload}
spec:
  editionNotes:
    - no application may use the secret store until secretStoreNamespaces lists its namespace
    - NetworkPolicies are enforced from now on, so check those that the cluster already has
    - Terraform runs once, and adds the role cert-manager for DNS-01
    - "a second load balancer is made for the Gateway; docs/gateway.md says how to move the hosts and drop ingress-nginx"

  inputs:
    boundFleet: null
    runnerDocker: null
    secretStoreNamespaces: {default: [external-secrets-operator]}

  components:
    external-secrets-operator: {version: 2.9.0}
    argocd-route: null
    atlantis-route: null
