apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: aws-workload}
spec:
  description: A workload cluster on EKS, whose hub is an aws-management cluster
  extends: aws-management

  inputs:
    githubOrg: {description: "The GitHub organization, for the tag organization", optional: true}
    tags:
      type: map
      items: {type: string}
      description: Tags for every AWS resource
      default: {organization: "${githubOrg}"}
    hubRoleArn:
      description: The IAM identity of the hub's Argo CD; by default, any management cluster's in the account
      default: arn:aws:iam::${accountId}:role/swell-*-argocd
      pattern: "arn:aws:iam::[0-9]{12}:.+"
    swellImage: null

  components:
    infrastructure:
      with:
        addonAccounts: {argocd: null, atlantis: null, crossplane: null}

    cert-manager: {version: v1.21.1}
    external-dns: {version: 1.21.1}
    external-secrets-operator: {version: 2.8.0}
    ingress-nginx: {version: 4.15.1}
    kube-prometheus-stack: {version: 88.5.3}
    reloader: {version: 2.2.16}

    argocd: null
    crossplane: null
    crossplane-components: null
    secrets: null
    environment: null
    actions-runner-controller: null
    actions-runner-controller-components: null
    atlantis: null
    atlantis-components: null
    registry: null
