apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: store
spec:
  blueprint: capa-eks
  kubernetes: "1.34"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/store
  inputs:
    region: eu-west-1
  components:
    metrics-server: true
