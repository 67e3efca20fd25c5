apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: dev-us, labels: {region: us}}
spec:
  extends: [../../layers/dev.yaml]
