apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: staging-eu, labels: {region: eu}}
spec:
  extends: [../../layers/staging.yaml]
