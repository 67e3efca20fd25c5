apiVersion: swell.dev/v1alpha1
kind: Component
metadata: {name: aws-provider-config}
spec:
  description: How Terraform on the hub reaches AWS, and where it keeps state
  namespace: crossplane-system
  protect: true
  inputs:
    accountId: {description: The AWS account, pattern: "[0-9]{12}", example: "111122223333"}
    region: {description: The AWS region, pattern: "[a-z]{2}-[a-z]+-[0-9]+", example: eu-west-1}
    hubRegion:
      description: The region of the hub's secret store
      default: "${region}"
      pattern: "[a-z]{2}-[a-z]+-[0-9]+"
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
    tags: {type: map, items: {type: string}, description: Tags for every AWS resource, default: {}}
  manifests:
    - apiVersion: tf.upbound.io/v1beta1
      kind: ProviderConfig
      metadata:
        name: ${cluster.name}-aws
      spec:
        credentials:
          $when: {inputs.credentialsSecret: {set: true}}
          $value:
            - filename: aws-credentials
              source: Secret
              secretRef: {namespace: "${component.namespace}", name: "${credentialsSecret}", key: credentials}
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
                  tags = merge(${tags|hcl}, { "swell.dev/cluster" = ${cluster.name|hcl} })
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
                  tags = merge(${tags|hcl}, { "swell.dev/cluster" = ${cluster.name|hcl} })
                }
              }
          - $when: {inputs.stateBucket: {set: true}, inputs.stateLockTable: {set: true}}
            backendFile: |
              dynamodb_table = ${stateLockTable|hcl}
