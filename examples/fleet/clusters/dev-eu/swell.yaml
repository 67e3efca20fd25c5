apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: dev-eu, labels: {region: eu}}
spec:
  extends: [../../layers/dev.yaml]
