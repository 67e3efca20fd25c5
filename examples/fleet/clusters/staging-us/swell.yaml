apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: staging-us, labels: {region: us}}
spec:
  extends: [../../layers/staging.yaml]
