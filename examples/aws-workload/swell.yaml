apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: shop
spec:
  blueprint: aws-workload
  kubernetes: "1.35"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme/fleet/shop
  inputs:
    accountId: "111122223333"
    region: eu-west-1
    domain: shop.acme.example
    email: ops@acme.example
    vpcCidr: 10.1.0.0/16
    hubRoleArn: arn:aws:iam::111122223333:role/swell-acme-argocd
