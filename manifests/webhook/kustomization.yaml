# The webhook alone, beside an Argo CD that is installed by other means. Name your image with `images:`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../webhook
