apiVersion: swell.dev/v1alpha1
kind: Blueprint
metadata: {name: capa-eks}
spec:
  description: An EKS cluster through Cluster API, registered with Argo CD
  destination: {name: "${cluster.name}"}
  connection: argocd-connection
  inputs:
    region:
      description: The AWS region
      example: eu-west-1
      pattern: "[a-z]{2,4}(-[a-z]+)+-[0-9]+"
    nodeType:
      description: The EC2 instance type of the nodes
      default: m6i.large
      pattern: "[a-z][a-z0-9-]*\\.[a-z0-9-]+"
    nodeCount: {type: integer, description: The number of nodes, default: 3, minimum: 1}
    amiType:
      description: The EKS image family of the nodes
      default: AL2023_x86_64_STANDARD
      enum: [AL2023_x86_64_STANDARD, AL2023_ARM_64_STANDARD, AL2023_x86_64_NVIDIA, AL2023_ARM_64_NVIDIA, AL2023_x86_64_NEURON, BOTTLEROCKET_x86_64, BOTTLEROCKET_ARM_64]
    nodePool:
      description: Name of the node pool; a new name replaces the pool
      default: pool-0
      pattern: "[a-z0-9]([a-z0-9-]*[a-z0-9])?"
    vpcCidr:
      description: The address range of the VPC
      default: 10.0.0.0/16
      pattern: "([0-9]{1,3}\\.){3}[0-9]{1,3}/[0-9]{2}"
    argocdRoleArn:
      description: An IAM role that Argo CD assumes to reach the cluster; without it, Argo CD uses the AWS provider's short-lived token
      optional: true
      pattern: "arn:aws[a-z-]*:iam::[0-9]{12}:role/[A-Za-z0-9+=,.@_-]+"
    installControllers:
      type: boolean
      description: Install cert-manager and Cluster API on the hub; false for the second and every later cluster
      default: true
  prerequisites:
    - component: external-secrets-operator
      description: Turns the kubeconfig that Cluster API writes into Argo CD's cluster Secret
    - secret: capa-system/${awsVariablesSecret}
      when: {inputs.installControllers: true}
      description: The AWS provider's credentials, under the key AWS_B64ENCODED_CREDENTIALS
  components:
    cert-manager:
      runsOn: hub
      wave: 10
      version: v1.21.1
      external: &shared {inputs.installControllers: false}
    cluster-api-operator: {runsOn: hub, wave: 20, version: 0.28.0, external: *shared}
    cluster-api: {runsOn: hub, wave: 30, version: v1.12.11, external: *shared}
    cluster-api-provider-aws: {runsOn: hub, wave: 40, version: v2.11.1, external: *shared}
    control-plane: {component: capa-eks-control-plane, runsOn: hub, wave: 50}
    # A wave of its own, because EKS wants the control plane upgraded before the nodes.
    machine-pool: {component: capa-eks-machine-pool, runsOn: hub, wave: 60, dependsOn: [control-plane]}
    argocd-connection:
      component: capa-eks-connection
      runsOn: hub
      wave: 70
      dependsOn: [control-plane]
      after: [machine-pool]
