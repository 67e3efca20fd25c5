apiVersion: swell.dev/v1alpha1
kind: Layer
metadata:
  labels: {env: dev}
spec:
  extends: [base.yaml]
  stage: {name: dev}
  components:
    cert-manager: v1.20.3
