# Argo CD with Swell's plugin. To add the plugin to an install of your own, use ../../plugin as a component instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: argocd

resources:
  - namespace.yaml
  - https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/install.yaml

components:
  - ../../plugin
