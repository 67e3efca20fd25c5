apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: staging-ap, labels: {region: ap}}
spec:
  extends: [../../layers/staging.yaml]
