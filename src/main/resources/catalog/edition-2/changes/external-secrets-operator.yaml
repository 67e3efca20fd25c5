apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: external-secrets-operator}
spec:
  version: 2.9.0
