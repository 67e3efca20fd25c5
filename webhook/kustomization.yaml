# Swell's admission webhook, in a namespace of its own. See docs/webhook.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - 00-namespace.yaml
  - 10-rbac.yaml
  - 20-deployment.yaml
  - 30-service.yaml
  - 35-network-policy.yaml
  - 40-disruption-budget.yaml
  - 50-webhook-configuration.yaml

labels:
  - pairs:
      app.kubernetes.io/name: swell-webhook
      app.kubernetes.io/part-of: swell
