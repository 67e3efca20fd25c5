apiVersion: swell.dev/v1alpha1
kind: Layer
metadata:
  labels: {env: staging}
spec:
  extends: [base.yaml]
  stage: {name: staging, after: dev}
  components:
    cert-manager: v1.20.3
