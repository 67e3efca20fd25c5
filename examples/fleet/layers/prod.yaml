apiVersion: swell.dev/v1alpha1
kind: Layer
metadata:
  labels: {env: prod}
spec:
  extends: [base.yaml]
  stage: {name: prod, after: staging}
  components:
    cert-manager: v1.20.3
