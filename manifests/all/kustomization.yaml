# Argo CD with Swell's plugin, and the webhook. Name your image with `images:`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../plugin
  - ../webhook
