apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: environment-apps}
spec:
  description: The Applications, or other manifests, in environments/NAME beside the spec
  namespace: ${argocd.namespace}
  inputs:
    environment:
      description: The folder under environments/ that holds this cluster's own Applications
      default: ${cluster.name}
      pattern: "[A-Za-z0-9][A-Za-z0-9._-]*"
  folder: environments/${environment}
