apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: prod-ap-2, labels: {region: ap}}
spec:
  extends: [../../layers/prod.yaml]
  components:
    external-dns: false   # this cluster has no public names
