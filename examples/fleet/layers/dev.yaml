apiVersion: swell.dev/v1alpha1
kind: Layer
metadata:
  labels: {env: dev}
spec:
  extends: [base.yaml]
  stage: {name: dev}
  components:   # new versions start here
    cert-manager: v1.20.3
    external-dns: 1.21.1
    metrics-server: 3.13.1
    reloader: 2.2.16
