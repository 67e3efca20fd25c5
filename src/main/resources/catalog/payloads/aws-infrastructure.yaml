apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-infrastructure}
spec:
  description: A Terraform Workspace for the VPC, the EKS cluster and its IAM roles
  namespace: ${cluster.name}
  protect: true
  inputs:
    accountId: {description: The AWS account, pattern: "[0-9]{12}", example: "111122223333"}
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    domain:
      description: The name of a public Route 53 zone in the account
      pattern: '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]'
      example: acme.example
    vpcCidr:
      description: The address range of the VPC, from /16 to /20
      default: 10.0.0.0/16
      pattern: '([0-9]{1,3}\.){3}0/(1[6-9]|20)'
    zones:
      type: list
      items: {pattern: "[a-z]{2}-[a-z]+-[0-9]+[a-z]"}
      description: Two to four availability zones; without them, the region's first three
      optional: true
    natPerZone: {type: boolean, description: A NAT gateway in each zone instead of one for all, default: false}
    nodeType: {description: The EC2 instance type of the nodes, default: m6i.large, pattern: '[a-z0-9-]+\.[a-z0-9-]+'}
    nodeAmiType:
      description: The EKS image of the nodes; it has to suit nodeType
      default: AL2023_x86_64_STANDARD
      pattern: "AL2023_[A-Za-z0-9_]+"
    nodeCount: {type: integer, description: The number of nodes, default: 3}
    apiAllowedCidrs:
      type: list
      items: {pattern: '([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}'}
      description: The addresses that may reach the Kubernetes API; the hub's must be among them
      default: [0.0.0.0/0]
    adminRoleArns:
      type: list
      items: {pattern: "arn:aws:iam::[0-9]{12}:(role|user)/.+"}
      description: IAM roles that administer the cluster, besides the one that Terraform runs as
      optional: true
    hubRoleArn:
      description: The IAM identity of the hub's Argo CD, where * matches anything
      default: arn:aws:iam::${accountId}:*
      pattern: "arn:aws:iam::[0-9]{12}:.+"
    hubRegion:
      description: The region of the hub's secret store
      default: "${region}"
      pattern: "[a-z]{2}-[a-z]+-[0-9]+"
    roles:
      type: map
      keyPattern: "(?!(hub|node|cluster)$)[a-z0-9]([a-z0-9-]{0,17}[a-z0-9])?"
      items:
        type: object
        fields:
          serviceAccounts:
            type: list
            items: {pattern: "[a-z0-9-]+:[a-z0-9.-]+"}
            description: Who may assume the role, as NAMESPACE:NAME
            optional: true
          policyArns:
            type: list
            items: {pattern: "arn:aws:iam::([0-9]{12}|aws):policy/.+"}
            description: Managed policies to attach
            optional: true
      description: Further IAM roles for service accounts, or additions to an add-on's role
      optional: true
    addonAccounts:
      type: map
      items: {type: list, items: {type: string}}
      description: For each add-on's role, the service accounts that may assume it
      optional: true
    credentialsSecret:
      description: >-
        A Secret in crossplane-system on the hub whose key "credentials" is an AWS credentials file;
        without one, Terraform runs as the provider's own pod
      optional: true
      pattern: "[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
    stateBucket:
      description: An existing S3 bucket for Terraform state; without one, state is kept in Secrets on the hub
      optional: true
      pattern: "[a-z0-9][a-z0-9.-]+[a-z0-9]"
    stateRegion:
      description: The region of stateBucket and stateLockTable
      default: "${hubRegion}"
      pattern: "[a-z]{2}-[a-z]+-[0-9]+"
    stateLockTable:
      description: An existing DynamoDB table that locks the state in stateBucket
      optional: true
      pattern: "[A-Za-z0-9_.-]{3,255}"
    networkPolicy: {type: boolean, description: Has the network plugin enforce NetworkPolicies, optional: true}
    pinAddons: {type: boolean, description: Keeps the EKS add-ons at their versions until spec.kubernetes changes, optional: true}
    addonVersions:
      type: map
      keyPattern: vpc-cni|kube-proxy|coredns|aws-ebs-csi-driver
      items: {pattern: 'v[0-9.]+-eksbuild\.[0-9]+'}
      description: Versions of EKS add-ons, in place of EKS's defaults
      optional: true
    boundFleet:
      type: boolean
      description: Lets the role crossplane make only roles with a permissions boundary, and keeps it off this cluster
      optional: true
    fleetActions:
      type: list
      items: {pattern: '[a-z0-9-]+:[A-Za-z0-9*]+'}
      description: IAM actions that the boundary allows, besides those of a cluster's own roles
      optional: true
    allowDestroy:
      type: boolean
      description: Lets Terraform destroy the cluster, when its Application is deleted or an edit replaces it
      default: false
    infrastructureModule:
      description: The URL of a Terraform root module to use instead of the built-in one
      optional: true
  traps:
    - when: {inputs.networkPolicy: {set: false}, inputs.infrastructureModule: {set: false}}
      severity: warning
      reason: builds a cluster that does not enforce NetworkPolicies
      fix: "set the input networkPolicy: true, as edition 2 does"
      source: https://aws.amazon.com/blogs/containers/amazon-vpc-cni-now-supports-kubernetes-network-policies/
      edition: 2
    - when: {inputs.pinAddons: {set: false}, inputs.infrastructureModule: {set: false}}
      severity: warning
      reason: lets the EKS add-ons upgrade with no commit
      fix: "set the input pinAddons: true, as edition 2 does"
      source: https://github.com/hashicorp/terraform-provider-aws/blob/26511610ff8e2c21cb3cd3b716b14fcf518a8051/website/docs/d/eks_addon_version.html.markdown
      edition: 2
  manifests:
    - apiVersion: tf.upbound.io/v1beta1
      kind: Workspace
      metadata:
        name: ${cluster.name}-infrastructure
      spec:
        providerConfigRef:
          name: ${cluster.name}-aws
        $merge:
          - {$when: {inputs.allowDestroy: false}, deletionPolicy: Orphan}
          - {$when: {inputs.allowDestroy: true}, deletionPolicy: Delete}
        forProvider:
          env:
            $when: {inputs.credentialsSecret: {set: true}}
            $value: [{name: AWS_SHARED_CREDENTIALS_FILE, value: aws-credentials}]
          varmap:
            $merge: &variables
              cluster_name: ${cluster.name}
              kubernetes_version: ${cluster.kubernetesMinor}
              domain: ${domain}
              vpc_cidr: ${vpcCidr}
              zones: ${zones}
              nat_per_zone: ${natPerZone}
              node_type: ${nodeType}
              node_ami_type: ${nodeAmiType}
              node_count: ${nodeCount}
              api_allowed_cidrs: ${apiAllowedCidrs}
              admin_role_arns: ${adminRoleArns}
              hub_role_arn: ${hubRoleArn}
              hub_region: ${hubRegion}
              addon_accounts: ${addonAccounts}
              roles: ${roles}
              state_bucket: ${stateBucket}
              state_lock_table: ${stateLockTable}
              state_region: {$when: {inputs.stateLockTable: {set: true}}, $value: "${stateRegion}"}
              network_policy: ${networkPolicy}
              pin_addons: ${pinAddons}
              addon_versions: ${addonVersions}
              bound_fleet: ${boundFleet}
              fleet_actions: ${fleetActions}
            requested: {$json: *variables}
          $merge:
            - $when: {inputs.infrastructureModule: {set: true}}
              source: Remote
              module: ${infrastructureModule}
            - $when: {inputs.infrastructureModule: {set: false}, inputs.allowDestroy: false}
              source: Inline
              module:
                $file:
                  - ../terraform/aws-infrastructure/variables.tf
                  - ../terraform/aws-infrastructure/network.tf
                  - ../terraform/aws-infrastructure/cluster.tf
                  - ../terraform/aws-infrastructure/node-group.tf
                  - ../terraform/aws-infrastructure/addons.tf
                  - ../terraform/aws-infrastructure/roles.tf
                  - ../terraform/aws-infrastructure/provisioner.tf
                  - ../terraform/aws-infrastructure/boundary.tf
                  - ../terraform/aws-infrastructure/connection.tf
                  - ../terraform/aws-infrastructure/guard.tf
            - $when: {inputs.infrastructureModule: {set: false}, inputs.allowDestroy: true}
              source: Inline
              module:
                $file:
                  - ../terraform/aws-infrastructure/variables.tf
                  - ../terraform/aws-infrastructure/network.tf
                  - ../terraform/aws-infrastructure/cluster.tf
                  - ../terraform/aws-infrastructure-replaceable/node-group.tf
                  - ../terraform/aws-infrastructure/addons.tf
                  - ../terraform/aws-infrastructure/roles.tf
                  - ../terraform/aws-infrastructure/provisioner.tf
                  - ../terraform/aws-infrastructure/boundary.tf
                  - ../terraform/aws-infrastructure/connection.tf
