apiVersion: swell.dev/v1alpha1
kind: Cluster
metadata: {name: acme}
spec:
  kubernetes: "1.35"
  catalogs: [../catalog]
  components:
    tide: 1.2.0
    shop: {chart: {repoURL: "https://charts.example", name: shop}, version: 1.0.0, dependsOn: [tide]}
