apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: cluster-secret-store}
spec:
  description: A ClusterSecretStore for AWS SSM Parameter Store, read with the operator's own AWS identity
  namespace: external-secrets-operator
  inputs:
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    secretStore:
      description: Name of the ClusterSecretStore that reads SSM
      default: aws-ssm
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    secretStoreNamespaces:
      type: list
      items: {pattern: "[a-z0-9]([a-z0-9-]*[a-z0-9])?"}
      description: The only namespaces that may use the store; without it, all may
      optional: true
  traps:
    - when: {inputs.secretStoreNamespaces: false}
      severity: warning
      reason: lets every namespace read all of its secrets
      fix: list those that may in the input secretStoreNamespaces
      source: https://github.com/external-secrets/external-secrets/blob/helm-chart-2.9.0/docs/guides/security-best-practices.md
      edition: 2
  manifests:
    - apiVersion: external-secrets.io/v1
      kind: ClusterSecretStore
      metadata:
        name: ${secretStore}
      spec:
        conditions:
          $when: {inputs.secretStoreNamespaces: true}
          $value: [{namespaces: "${secretStoreNamespaces}"}]
        provider:
          aws:
            service: ParameterStore
            region: ${region}
