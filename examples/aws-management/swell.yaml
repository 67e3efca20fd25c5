apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: acme
spec:
  blueprint: aws-management
  kubernetes: "1.32"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/acme
  inputs:
    accountId: "111122223333"
    region: eu-west-1
    domain: acme.example
    email: ops@acme.example
    githubOrg: acme
