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
    runnerDocker:
      type: boolean
      description: Gives each runner Docker, in a privileged container; false also keeps jobs off private addresses
      optional: true
  defaults:
    - when: &confined {inputs.runnerDocker: {set: true}, not: {inputs.runnerDocker: true}}
      patch: {spec: {syncPolicy: {managedNamespaceMetadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}}}}
    - when: {inputs.runnerDocker: true}
      patch: {spec: {syncPolicy: {managedNamespaceMetadata: {labels: {pod-security.kubernetes.io/enforce: privileged}}}}}
  traps:
    - when: {inputs.runnerDocker: {set: false}}
      severity: warning
      reason: runs the whole organization's jobs beside a privileged container, so any job can take over its node and the roles of the pods there
      fix: "set the input runnerDocker: false, as edition 2 does"
      source: https://github.com/actions/actions-runner-controller/blob/v0.27.6/controllers/actions.summerwind.net/runner_controller.go
      edition: 2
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
            dockerEnabled: ${runnerDocker}
    - $when: *confined
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: runners, namespace: "${component.namespace}"}
      spec:
        podSelector:
          matchLabels: {runner-deployment-name: "${cluster.name}-runners"}
        policyTypes: [Ingress, Egress]
        egress:
          - to:
              - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
                podSelector: {matchLabels: {k8s-app: kube-dns}}
            ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
          - to:
              - ipBlock: {cidr: 0.0.0.0/0, except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]}
