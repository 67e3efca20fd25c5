apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: fleet-registry}
spec:
  description: A root Application for each spec in fleet/ beside the spec
  namespace: argocd
  protect: true
  fleet: fleet
