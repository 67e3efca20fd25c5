apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata:
  name: delivery
spec:
  blueprint: akuity
  kubernetes: "1.35"
  gitops:
    repoURL: https://github.com/acme/gitops.git
    path: akuity
  inputs:
    organizationId: abc123
    defaultShard: demo1
    clusters:
      demo1:
        kubeconfigSecret: demo1-kubeconfig
        tuneAgentResources: true
        labels: {fleet: "true"}
      demo2:
        kubeconfigSecret: demo2-kubeconfig
        size: medium
        labels: {fleet: "true", env: production}
