# Health checks that the capa-eks blueprint needs. List this folder under `components` beside Argo CD's manifests.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: argocd-cm.yaml
    target: {kind: ConfigMap, name: argocd-cm}
