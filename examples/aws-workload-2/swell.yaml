apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: web
spec:
  edition: 2
  blueprint: aws-workload
  kubernetes: "1.36"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp/fleet/web
  inputs:
    accountId: "111122223333"
    region: eu-west-1
    domain: web.acme.example
    email: ops@acme.example
    vpcCidr: 10.1.0.0/16
    hubRoleArn: arn:aws:iam::111122223333:role/swell-corp-argocd
