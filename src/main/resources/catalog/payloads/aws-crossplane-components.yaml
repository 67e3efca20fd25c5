apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-crossplane-components}
spec:
  description: provider-terraform with an IAM role, and a composition for a workload cluster
  namespace: crossplane-system
  protect: true
  inputs:
    accountId: {description: The AWS account, pattern: "[0-9]{12}", example: "111122223333"}
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    stateBucket:
      description: An existing S3 bucket for Terraform state; without one, state is kept in Secrets on the hub
      optional: true
      pattern: "[a-z0-9][a-z0-9.-]+[a-z0-9]"
    hubRegion:
      description: The region of the hub's secret store
      default: "${region}"
      pattern: "[a-z]{2}-[a-z]+-[0-9]+"
    stateRegion:
      description: The region of stateBucket and stateLockTable
      default: "${hubRegion}"
      pattern: "[a-z]{2}-[a-z]+-[0-9]+"
    stateLockTable:
      description: An existing DynamoDB table that locks the state in stateBucket
      optional: true
      pattern: "[A-Za-z0-9_.-]{3,255}"
    tags: {type: map, items: {type: string}, description: Tags for every AWS resource, default: {}}
    terraformProviderPackage:
      description: The provider-terraform package, with its registry and tag
      default: xpkg.upbound.io/upbound/provider-terraform:v0.20.0
      pattern: '[^/\s]+[.:][^/\s]+/\S+[:@]\S+'
    patchFunctionPackage:
      description: The function-patch-and-transform package, with its registry and tag
      default: xpkg.crossplane.io/crossplane-contrib/function-patch-and-transform:v0.8.2
      pattern: '[^/\s]+[.:][^/\s]+/\S+[:@]\S+'
    networkPolicy: {type: boolean, description: Has the network plugin enforce NetworkPolicies, optional: true}
    pinAddons: {type: boolean, description: Keeps the EKS add-ons at their versions until spec.kubernetes changes, optional: true}
    boundFleet:
      type: boolean
      description: Lets the role crossplane make only roles with a permissions boundary, and keeps it off this cluster
      optional: true
  traps:
    - when: {inputs.boundFleet: {set: false}}
      severity: warning
      reason: runs Terraform as a role that can make itself an administrator of the account
      fix: "set the input boundFleet: true, as edition 2 does"
      source: https://github.com/awsdocs/amazon-eks-user-guide/blob/4d52b4d05e3478582e7d10a73cbd9ba9194dd5f7/latest/ug/security/iam-reference/security-iam.adoc
      edition: 2
  provides:
    - api: tf.upbound.io/v1beta1
      kinds: [Workspace, ProviderConfig, ProviderConfigUsage]
      source: https://github.com/upbound/provider-terraform/tree/v0.20.0/package/crds
  manifests:
    - apiVersion: pkg.crossplane.io/v1beta1
      kind: DeploymentRuntimeConfig
      metadata: {name: provider-terraform}
      spec:
        # Crossplane's own name for the account changes with each revision, so no role could trust it.
        serviceAccountTemplate:
          metadata:
            name: provider-terraform
            annotations:
              eks.amazonaws.com/role-arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-crossplane
        deploymentTemplate:
          spec:
            selector: {}
            template:
              spec:
                containers:
                  # The defaults kill Terraform after 20 minutes, and run one Workspace at a time.
                  - name: package-runtime
                    args: [--timeout=60m, --max-reconcile-rate=3]
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      metadata:
        name: provider-terraform
        annotations: {argocd.argoproj.io/sync-wave: "1"}
      spec:
        package: ${terraformProviderPackage}
        runtimeConfigRef: {name: provider-terraform}
    - apiVersion: pkg.crossplane.io/v1
      kind: Function
      metadata:
        name: function-patch-and-transform
        annotations: {argocd.argoproj.io/sync-wave: "1"}
      spec:
        package: ${patchFunctionPackage}
    - apiVersion: tf.upbound.io/v1beta1
      kind: ProviderConfig
      metadata:
        name: aws.swell.dev
        annotations:
          argocd.argoproj.io/sync-wave: "2"
          argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
      # The same state as a spec's own ProviderConfig, so that a spec in fleet/ can take a composed cluster over.
      spec:
        $merge:
          - $when: {inputs.stateBucket: {set: false}}
            configuration: |
              terraform {
                backend "kubernetes" {
                  secret_suffix     = "swell"
                  namespace         = ${component.namespace|hcl}
                  in_cluster_config = true
                }
              }

              provider "aws" {
                region              = ${region|hcl}
                allowed_account_ids = [${accountId|hcl}]
                default_tags {
                  tags = merge(${tags|hcl}, { "swell.dev/cluster" = var.cluster_name })
                }
              }
          - $when: {inputs.stateBucket: {set: true}}
            configuration: |
              terraform {
                backend "s3" {
                  bucket               = ${stateBucket|hcl}
                  region               = ${stateRegion|hcl}
                  workspace_key_prefix = "swell"
                  key                  = "terraform.tfstate"
                  encrypt              = true
                }
              }

              provider "aws" {
                region              = ${region|hcl}
                allowed_account_ids = [${accountId|hcl}]
                default_tags {
                  tags = merge(${tags|hcl}, { "swell.dev/cluster" = var.cluster_name })
                }
              }
          - $when: {inputs.stateBucket: {set: true}, inputs.stateLockTable: {set: true}}
            backendFile: |
              dynamodb_table = ${stateLockTable|hcl}
    # Crossplane 1 serves no later version of this kind, and Crossplane 2 still serves this one.
    - apiVersion: apiextensions.crossplane.io/v1
      kind: CompositeResourceDefinition
      metadata:
        name: workloadclusters.aws.swell.dev
        annotations: {argocd.argoproj.io/sync-wave: "2"}
      spec:
        group: aws.swell.dev
        names: {kind: WorkloadCluster, plural: workloadclusters}
        defaultCompositionRef: {name: workloadclusters.aws.swell.dev}
        versions:
          - name: v1alpha1
            served: true
            referenceable: true
            schema:
              openAPIV3Schema:
                type: object
                required: [spec]
                properties:
                  spec:
                    type: object
                    required: [kubernetes]
                    properties:
                      kubernetes: {type: string, pattern: '^1\.[0-9]+$', description: The Kubernetes minor}
                      vpcCidr: {type: string, default: 10.0.0.0/16, description: The address range of the VPC}
                      nodeType: {type: string, default: m6i.large, description: The EC2 instance type of the nodes}
                      nodeCount: {type: integer, minimum: 1, default: 3, description: The number of nodes}
                      adminRoleArns:
                        type: array
                        items: {type: string}
                        description: IAM roles that administer the cluster
                  status:
                    type: object
                    properties:
                      endpoint: {type: string, description: The URL of the Kubernetes API}
    - apiVersion: apiextensions.crossplane.io/v1
      kind: Composition
      metadata:
        name: workloadclusters.aws.swell.dev
        annotations: {argocd.argoproj.io/sync-wave: "3"}
      spec:
        compositeTypeRef: {apiVersion: aws.swell.dev/v1alpha1, kind: WorkloadCluster}
        mode: Pipeline
        pipeline:
          - step: workspaces
            functionRef: {name: function-patch-and-transform}
            input:
              apiVersion: pt.fn.crossplane.io/v1beta1
              kind: Resources
              resources:
                - name: infrastructure
                  base:
                    apiVersion: tf.upbound.io/v1beta1
                    kind: Workspace
                    spec:
                      deletionPolicy: Orphan
                      providerConfigRef: {name: aws.swell.dev}
                      forProvider:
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
                        varmap:
                          hub_role_arn: arn:aws:iam::${accountId}:role/swell-${cluster.name}-argocd
                          network_policy: ${networkPolicy}
                          pin_addons: ${pinAddons}
                  patches:
                    # The external name is the Terraform workspace, and so names the state.
                    - fromFieldPath: metadata.name
                      toFieldPath: metadata.annotations[crossplane.io/external-name]
                      transforms: [{type: string, string: {type: Format, fmt: "%s-infrastructure"}}]
                    - {fromFieldPath: metadata.name, toFieldPath: spec.forProvider.varmap.cluster_name}
                    - {fromFieldPath: spec.kubernetes, toFieldPath: spec.forProvider.varmap.kubernetes_version}
                    - {fromFieldPath: spec.vpcCidr, toFieldPath: spec.forProvider.varmap.vpc_cidr}
                    - {fromFieldPath: spec.nodeType, toFieldPath: spec.forProvider.varmap.node_type}
                    - {fromFieldPath: spec.nodeCount, toFieldPath: spec.forProvider.varmap.node_count}
                    - {fromFieldPath: spec.adminRoleArns, toFieldPath: spec.forProvider.varmap.admin_role_arns}
                    - type: ToCompositeFieldPath
                      fromFieldPath: status.atProvider.outputs.endpoint
                      toFieldPath: status.endpoint
                - name: infrastructure-bootstrap
                  base:
                    apiVersion: tf.upbound.io/v1beta1
                    kind: Workspace
                    spec:
                      deletionPolicy: Orphan
                      providerConfigRef: {name: aws.swell.dev}
                      forProvider:
                        source: Inline
                        module: {$file: ../terraform/aws-infrastructure-bootstrap/main.tf}
                  patches:
                    - fromFieldPath: metadata.name
                      toFieldPath: metadata.annotations[crossplane.io/external-name]
                      transforms: [{type: string, string: {type: Format, fmt: "%s-infrastructure-bootstrap"}}]
                    - {fromFieldPath: metadata.name, toFieldPath: spec.forProvider.varmap.cluster_name}
                    # A required field that is not there yet holds this Workspace back until the cluster exists.
                    - fromFieldPath: status.endpoint
                      toFieldPath: metadata.annotations[aws.swell.dev/endpoint]
                      policy: {fromFieldPath: Required}
