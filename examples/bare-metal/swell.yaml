apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: rack
spec:
  edition: 2
  blueprint: bare-metal
  kubernetes: "1.35"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: clusters/rack
  inputs:
    domain: rack.acme.example
    loadBalancerAddresses: [192.0.2.240-192.0.2.250]
