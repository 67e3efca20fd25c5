apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: prod-ap-1, labels: {region: ap}}
spec:
  extends: [../../layers/prod.yaml]
