# Adds Swell's plugin to an install of Argo CD. See docs/plugin.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

configMapGenerator:
  # The name gets a hash, so the repo server restarts when the file changes: it reads it only once.
  - name: swell-plugin
    files: [plugin.yaml]

patches:
  - path: repo-server.yaml
    target: {kind: Deployment, name: argocd-repo-server}
  - path: argocd-cm.yaml
    target: {kind: ConfigMap, name: argocd-cm}
  - path: argocd-cmd-params-cm.yaml
    target: {kind: ConfigMap, name: argocd-cmd-params-cm}
