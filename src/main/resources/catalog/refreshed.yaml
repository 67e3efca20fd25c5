# Releases that the catalog lacks, from swell catalog refresh.
---
apiVersion: swell.dev/v1alpha1
kind: Component
metadata:
  name: keda
spec:
  releases:
    - from: "2.15.0"
      latest: "2.15.0"
      app: "2.15.0"
      kubeVersion: ">=v1.23.0-0"
      edition: 3
      source: https://github.com/kedacore/charts/blob/1444d00d90d7668cf7f53f270777d039371d90d0/docs/index.yaml
    - from: "2.17.3"
      latest: "2.17.3"
      app: "2.17.3"
      kubeVersion: ">=v1.23.0-0"
      edition: 3
      source: https://github.com/kedacore/charts/blob/1444d00d90d7668cf7f53f270777d039371d90d0/docs/index.yaml
