apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-atlantis-components}
spec:
  description: Atlantis' GitHub credentials from SSM, and its configuration
  namespace: atlantis
  inputs:
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    secretStore:
      description: Name of the ClusterSecretStore that reads SSM
      default: aws-ssm
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
  manifests:
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata:
        name: atlantis-secrets
        namespace: ${component.namespace}
      spec:
        refreshInterval: 10m
        secretStoreRef: {kind: ClusterSecretStore, name: "${secretStore}"}
        target: {name: atlantis-secrets}
        data:
          - secretKey: ATLANTIS_GH_USER
            remoteRef: {key: "/swell/${cluster.name}/atlantis/github-user"}
          - secretKey: ATLANTIS_GH_TOKEN
            remoteRef: {key: "/swell/${cluster.name}/atlantis/github-token"}
          - secretKey: ATLANTIS_GH_WEBHOOK_SECRET
            remoteRef: {key: "/swell/${cluster.name}/atlantis/webhook-secret"}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: atlantis-settings
        namespace: ${component.namespace}
      data:
        AWS_REGION: ${region}
        ATLANTIS_REPO_CONFIG_JSON:
          $json:
            repos:
              - {id: /.*/, apply_requirements: [approved, mergeable], import_requirements: [approved, mergeable]}
