apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-repository-credentials}
spec:
  description: Argo CD's credentials for the repositories of a GitHub organization, from SSM
  namespace: argocd
  inputs:
    githubOrg: {description: The GitHub organization, pattern: "[A-Za-z0-9][A-Za-z0-9_-]*", example: acme}
    secretStore:
      description: Name of the ClusterSecretStore that reads SSM
      default: aws-ssm
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
  manifests:
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata:
        name: github-repository-credentials
        namespace: ${component.namespace}
      spec:
        refreshInterval: 10m
        secretStoreRef: {kind: ClusterSecretStore, name: "${secretStore}"}
        target:
          name: github-repository-credentials
          template:
            engineVersion: v2
            metadata:
              labels: {argocd.argoproj.io/secret-type: repo-creds}
            data:
              type: git
              url: https://github.com/${githubOrg}/
              username: x-access-token
              password: "{{ .token }}"
        data:
          - secretKey: token
            remoteRef: {key: "/swell/${cluster.name}/argocd/github-token"}
