apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-runner-components}
spec:
  description: The runner controller's GitHub token from SSM, and runners for the organization
  namespace: github-runner
  inputs:
    githubOrg: {description: The GitHub organization, pattern: "[A-Za-z0-9][A-Za-z0-9_-]*", example: acme}
    secretStore:
      description: Name of the ClusterSecretStore that reads SSM
      default: aws-ssm
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    runnerCount: {type: integer, description: The number of GitHub Actions runners, default: 2}
  manifests:
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      metadata:
        name: controller-manager
        namespace: ${component.namespace}
      spec:
        refreshInterval: 10m
        secretStoreRef: {kind: ClusterSecretStore, name: "${secretStore}"}
        target: {name: controller-manager}
        data:
          - secretKey: github_token
            remoteRef: {key: "/swell/${cluster.name}/runners/github-token"}
    # After the Secret: the controller, whose webhook admits this object, cannot start without it.
    - apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerDeployment
      metadata:
        name: ${cluster.name}-runners
        namespace: ${component.namespace}
        annotations:
          argocd.argoproj.io/sync-wave: "1"
          argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
      spec:
        replicas: ${runnerCount}
        template:
          spec:
            organization: ${githubOrg}
            labels: ["${cluster.name}"]
            automountServiceAccountToken: false
