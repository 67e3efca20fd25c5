apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: corp
spec:
  edition: 2
  blueprint: aws-management
  kubernetes: "1.36"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/corp
  inputs:
    accountId: "111122223333"
    region: eu-west-1
    domain: acme.example
    email: ops@acme.example
    githubOrg: acme
