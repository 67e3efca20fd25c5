apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: prod-us-2, labels: {region: us}}
spec:
  extends: [../../layers/prod.yaml]
