apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: prod-eu-1, labels: {region: eu}}
spec:
  extends: [../../layers/prod.yaml]
