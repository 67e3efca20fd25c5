---
apiVersion: tf.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  name: corp-aws
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: provider-config
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  configuration: |
    terraform {
      backend "kubernetes" {
        secret_suffix     = "swell"
        namespace         = "crossplane-system"
        in_cluster_config = true
      }
    }

    provider "aws" {
      region              = "eu-west-1"
      allowed_account_ids = ["111122223333"]
      default_tags {
        tags = merge({}, { "swell.dev/cluster" = "corp" })
      }
    }
---
apiVersion: tf.upbound.io/v1beta1
kind: Workspace
metadata:
  name: corp-infrastructure
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: infrastructure
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  deletionPolicy: Orphan
  providerConfigRef:
    name: corp-aws
  forProvider:
    source: Inline
    module: |
      # The ProviderConfig supplies the backend and the provider "aws" block.
      terraform {
        required_version = ">= 1.5.0"
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "6.46.0"
          }
        }
      }

      variable "cluster_name" {
        description = "Name of the EKS cluster. Roles are named swell-<cluster_name>-<role>."
        type        = string
      }

      variable "kubernetes_version" {
        description = "Kubernetes minor, such as 1.32. Without one, EKS picks its default."
        type        = string
        default     = null
      }

      variable "vpc_cidr" {
        description = "Address range of the VPC."
        type        = string
        default     = "10.0.0.0/16"
      }

      variable "zones" {
        description = "Availability zones. Without any, the region's first three."
        type        = list(string)
        default     = []

        validation {
          condition     = contains([0, 2, 3, 4], length(var.zones))
          error_message = "Name two to four zones: EKS needs two, and the address plan has room for four."
        }
      }

      variable "nat_per_zone" {
        description = "One NAT gateway in each zone, instead of one in all."
        type        = bool
        default     = false
      }

      variable "node_type" {
        description = "EC2 instance type of the nodes."
        type        = string
        default     = "m6i.large"
      }

      variable "node_ami_type" {
        description = "EKS AMI type of the nodes."
        type        = string
        default     = "AL2023_x86_64_STANDARD"
      }

      variable "node_count" {
        description = "Number of nodes."
        type        = number
        default     = 3
      }

      variable "api_allowed_cidrs" {
        description = "Ranges that may reach the public Kubernetes endpoint."
        type        = list(string)
        default     = ["0.0.0.0/0"]
      }

      variable "admin_role_arns" {
        description = "IAM roles that administer the cluster."
        type        = set(string)
        default     = []
      }

      variable "hub_role_arn" {
        description = "ARN pattern of the identity that the hub's Argo CD runs as."
        type        = string
      }

      variable "hub_region" {
        description = "Region that the hub's secret store reads. Without one, the cluster's."
        type        = string
        default     = null
      }

      variable "domain" {
        description = "The DNS domain that the role external-dns may write to."
        type        = string
        default     = null
      }

      variable "addon_accounts" {
        description = "For each add-on's role, the service accounts (NAMESPACE:NAME) that may assume it."
        type        = map(list(string))
        default     = {}
      }

      variable "roles" {
        description = "Further roles, or further service accounts and policies for an add-on's role."
        type = map(object({
          serviceAccounts = optional(list(string), [])
          policyArns      = optional(list(string), [])
        }))
        default = {}
      }

      variable "state_bucket" {
        description = "S3 bucket in which the role crossplane may keep a fleet's state."
        type        = string
        default     = null
      }

      variable "state_lock_table" {
        description = "DynamoDB table in which the role crossplane may lock a fleet's state."
        type        = string
        default     = null
      }

      variable "state_region" {
        description = "Region of state_bucket and state_lock_table. Without one, the cluster's."
        type        = string
        default     = null
      }

      variable "network_policy" {
        description = "Whether the network plugin enforces NetworkPolicies."
        type        = bool
        default     = false
      }

      variable "pin_addons" {
        description = "Whether the EKS add-ons keep their versions until kubernetes_version changes."
        type        = bool
        default     = false
      }

      variable "addon_versions" {
        description = "Versions of EKS add-ons, by name, in place of EKS's defaults."
        type        = map(string)
        default     = {}
      }

      variable "bound_fleet" {
        description = "Whether the role crossplane may make only roles that carry this cluster's permissions boundary."
        type        = bool
        default     = false
      }

      variable "fleet_actions" {
        description = "IAM actions that the boundary allows, besides those that a cluster's own roles need."
        type        = list(string)
        default     = []
      }

      variable "requested" {
        description = "Comes back as an output, by which a health check tells that an edit has been applied."
        type        = string
        default     = ""
      }

      data "aws_caller_identity" "this" {}

      data "aws_region" "this" {}

      locals {
        account    = data.aws_caller_identity.this.account_id
        region     = data.aws_region.this.region
        prefix     = "swell-${var.cluster_name}"
        parameters = "/swell/${var.cluster_name}"
      }

      data "aws_availability_zones" "usable" {
        # EKS refuses subnets in these zones.
        exclude_zone_ids = ["use1-az3", "usw1-az2", "cac1-az3"]

        filter {
          name   = "zone-type"
          values = ["availability-zone"]
        }
      }

      locals {
        usable_zones = sort(data.aws_availability_zones.usable.names)
        zones        = length(var.zones) > 0 ? var.zones : slice(local.usable_zones, 0, min(3, length(local.usable_zones)))
        nat_count    = var.nat_per_zone ? length(local.zones) : 1
      }

      resource "aws_vpc" "this" {
        cidr_block           = var.vpc_cidr
        enable_dns_hostnames = true
        tags                 = { Name = local.prefix }
      }

      resource "aws_internet_gateway" "this" {
        vpc_id = aws_vpc.this.id
        tags   = { Name = local.prefix }
      }

      # Pods take their addresses from the private subnets, so those are the large ones.
      resource "aws_subnet" "private" {
        count             = length(local.zones)
        vpc_id            = aws_vpc.this.id
        availability_zone = local.zones[count.index]
        cidr_block        = cidrsubnet(var.vpc_cidr, 3, count.index)
        tags = {
          Name                                        = "${local.prefix}-private-${local.zones[count.index]}"
          "kubernetes.io/role/internal-elb"           = "1"
          "kubernetes.io/cluster/${var.cluster_name}" = "shared"
        }
      }

      resource "aws_subnet" "public" {
        count             = length(local.zones)
        vpc_id            = aws_vpc.this.id
        availability_zone = local.zones[count.index]
        cidr_block        = cidrsubnet(var.vpc_cidr, 6, 32 + count.index)
        tags = {
          Name                                        = "${local.prefix}-public-${local.zones[count.index]}"
          "kubernetes.io/role/elb"                    = "1"
          "kubernetes.io/cluster/${var.cluster_name}" = "shared"
        }
      }

      resource "aws_eip" "nat" {
        count  = local.nat_count
        domain = "vpc"
        tags   = { Name = "${local.prefix}-${local.zones[count.index]}" }
      }

      resource "aws_nat_gateway" "this" {
        count         = local.nat_count
        allocation_id = aws_eip.nat[count.index].id
        subnet_id     = aws_subnet.public[count.index].id
        tags          = { Name = "${local.prefix}-${local.zones[count.index]}" }
        depends_on    = [aws_internet_gateway.this]
      }

      resource "aws_route_table" "public" {
        vpc_id = aws_vpc.this.id
        tags   = { Name = "${local.prefix}-public" }
      }

      resource "aws_route_table" "private" {
        count  = length(local.zones)
        vpc_id = aws_vpc.this.id
        tags   = { Name = "${local.prefix}-private-${local.zones[count.index]}" }
      }

      # Routes are resources of their own, so that ones added for peering are left alone.
      resource "aws_route" "public" {
        route_table_id         = aws_route_table.public.id
        destination_cidr_block = "0.0.0.0/0"
        gateway_id             = aws_internet_gateway.this.id
      }

      resource "aws_route" "private" {
        count                  = length(local.zones)
        route_table_id         = aws_route_table.private[count.index].id
        destination_cidr_block = "0.0.0.0/0"
        nat_gateway_id         = aws_nat_gateway.this[count.index % local.nat_count].id
      }

      resource "aws_route_table_association" "public" {
        count          = length(local.zones)
        subnet_id      = aws_subnet.public[count.index].id
        route_table_id = aws_route_table.public.id
      }

      resource "aws_route_table_association" "private" {
        count          = length(local.zones)
        subnet_id      = aws_subnet.private[count.index].id
        route_table_id = aws_route_table.private[count.index].id
      }

      resource "aws_iam_role" "service" {
        for_each             = { cluster = "eks.amazonaws.com", node = "ec2.amazonaws.com" }
        name                 = "${local.prefix}-${each.key}"
        permissions_boundary = local.inherited_boundary
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = each.value } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "service" {
        for_each = {
          AmazonEKSClusterPolicy             = "cluster"
          AmazonEKSWorkerNodePolicy          = "node"
          AmazonEC2ContainerRegistryReadOnly = "node"
        }
        role       = aws_iam_role.service[each.value].name
        policy_arn = "arn:aws:iam::aws:policy/${each.key}"
      }

      # Left to itself, EKS makes this group and keeps its logs for ever.
      resource "aws_cloudwatch_log_group" "cluster" {
        name              = "/aws/eks/${var.cluster_name}/cluster"
        retention_in_days = 90
      }

      resource "aws_eks_cluster" "this" {
        name                      = var.cluster_name
        version                   = var.kubernetes_version
        role_arn                  = aws_iam_role.service["cluster"].arn
        enabled_cluster_log_types = ["audit", "authenticator"]

        access_config {
          authentication_mode                         = "API"
          bootstrap_cluster_creator_admin_permissions = false
        }

        vpc_config {
          subnet_ids              = aws_subnet.private[*].id
          endpoint_private_access = true
          endpoint_public_access  = true
          public_access_cidrs     = var.api_allowed_cidrs
        }

        lifecycle {
          # EKS does not report this setting, so an imported cluster would otherwise be replaced.
          ignore_changes = [access_config[0].bootstrap_cluster_creator_admin_permissions]
          # The provider would plan an update, and a cluster cannot leave its VPC.
          replace_triggered_by = [aws_vpc.this.id]
        }

        depends_on = [aws_iam_role_policy_attachment.service, aws_cloudwatch_log_group.cluster]
      }

      data "aws_default_tags" "this" {}

      resource "aws_launch_template" "node" {
        name          = "${local.prefix}-node"
        instance_type = var.node_type

        # With one hop, a pod cannot reach the node's credentials.
        metadata_options {
          http_endpoint               = "enabled"
          http_tokens                 = "required"
          http_put_response_hop_limit = 1
        }

        block_device_mappings {
          device_name = "/dev/xvda"
          ebs {
            volume_size = 50
            volume_type = "gp3"
            encrypted   = true
          }
        }

        # The provider's default tags do not reach what EKS launches.
        dynamic "tag_specifications" {
          for_each = ["instance", "volume"]
          content {
            resource_type = tag_specifications.value
            tags          = merge(data.aws_default_tags.this.tags, { Name = "${local.prefix}-node" })
          }
        }
      }

      data "aws_iam_session_context" "this" {
        arn = data.aws_caller_identity.this.arn
      }

      # The bootstrap module runs as the same identity as this one. An entry of its own, unlike the one that EKS makes for
      # a creator, follows a move to another hub and does not collide with admin_role_arns.
      resource "aws_eks_access_entry" "admin" {
        for_each      = setunion(var.admin_role_arns, [data.aws_iam_session_context.this.issuer_arn])
        cluster_name  = aws_eks_cluster.this.id
        principal_arn = each.key
      }

      resource "aws_eks_access_policy_association" "admin" {
        for_each      = aws_eks_access_entry.admin
        cluster_name  = each.value.cluster_name
        principal_arn = each.value.principal_arn
        policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"

        access_scope {
          type = "cluster"
        }
      }

      resource "aws_eks_node_group" "default" {
        cluster_name           = aws_eks_cluster.this.id
        node_group_name_prefix = "default-"
        node_role_arn          = aws_iam_role.service["node"].arn
        subnet_ids             = aws_subnet.private[*].id
        version                = aws_eks_cluster.this.version
        ami_type               = var.node_ami_type

        launch_template {
          id      = aws_launch_template.node.id
          version = aws_launch_template.node.latest_version
        }

        scaling_config {
          min_size     = var.node_count
          desired_size = var.node_count
          max_size     = var.node_count
        }

        lifecycle {
          create_before_destroy = true
        }

        # A node cannot join without a way out and a network plugin that has its role.
        depends_on = [
          aws_eks_addon.network,
          aws_route.private,
          aws_route.public,
          aws_route_table_association.private,
          aws_route_table_association.public,
        ]
      }

      # The default version for the cluster's minor, so that an upgrade takes the add-ons along.
      data "aws_eks_addon_version" "this" {
        for_each           = toset(local.addons)
        addon_name         = each.key
        kubernetes_version = aws_eks_cluster.this.version
      }

      # AWS moves that default at any time. This keeps the one that was found when the cluster reached its minor.
      resource "terraform_data" "addon_version" {
        for_each         = var.pin_addons ? toset(local.addons) : toset([])
        input            = data.aws_eks_addon_version.this[each.key].version
        triggers_replace = var.kubernetes_version

        lifecycle {
          ignore_changes = [input]
        }
      }

      locals {
        addons = ["vpc-cni", "kube-proxy", "coredns", "aws-ebs-csi-driver"]
        addon_versions = merge(
          { for name, found in data.aws_eks_addon_version.this : name => found.version },
          { for name, kept in terraform_data.addon_version : name => kept.output },
          var.addon_versions,
        )
      }

      resource "aws_eks_addon" "network" {
        cluster_name                = aws_eks_cluster.this.id
        addon_name                  = "vpc-cni"
        addon_version               = local.addon_versions["vpc-cni"]
        configuration_values        = var.network_policy ? jsonencode({ enableNetworkPolicy = "true" }) : null
        service_account_role_arn    = aws_iam_role.addon["vpc-cni"].arn
        resolve_conflicts_on_create = "OVERWRITE"
        resolve_conflicts_on_update = "OVERWRITE"
        depends_on                  = [aws_iam_role_policy_attachment.addon]
      }

      # These become active only once there are nodes to run on.
      resource "aws_eks_addon" "on_nodes" {
        for_each                    = toset(["kube-proxy", "coredns", "aws-ebs-csi-driver"])
        cluster_name                = aws_eks_cluster.this.id
        addon_name                  = each.key
        addon_version               = local.addon_versions[each.key]
        service_account_role_arn    = each.key == "aws-ebs-csi-driver" ? aws_iam_role.addon["ebs-csi"].arn : null
        resolve_conflicts_on_create = "OVERWRITE"
        resolve_conflicts_on_update = "OVERWRITE"
        depends_on                  = [aws_eks_node_group.default]
      }

      resource "aws_iam_openid_connect_provider" "this" {
        url            = aws_eks_cluster.this.identity[0].oidc[0].issuer
        client_id_list = ["sts.amazonaws.com"]
      }

      locals {
        issuer = trimprefix(aws_eks_cluster.this.identity[0].oidc[0].issuer, "https://")

        own_accounts = merge(var.addon_accounts, {
          vpc-cni = ["kube-system:aws-node"]
          ebs-csi = ["kube-system:ebs-csi-controller-sa"]
        })
        accounts = {
          for role in setunion(keys(local.own_accounts), keys(var.roles)) :
          role => distinct(concat(try(local.own_accounts[role], []), try(var.roles[role].serviceAccounts, [])))
        }

        own_policy_arns = {
          vpc-cni = ["arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"]
          ebs-csi = ["arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"]
        }
        attachments = merge([
          for role in keys(local.accounts) : {
            for arn in distinct(concat(try(local.own_policy_arns[role], []), try(var.roles[role].policyArns, []))) :
            "${role} ${arn}" => { role = role, arn = arn }
          }
        ]...)

        # A cluster with its own Argo CD is the hub of a fleet, and reads how to reach each member.
        fleet_connections = "arn:aws:ssm:${local.region}:${local.account}:parameter/swell/*/connection/*"
        readable_parameters = concat(
          ["arn:aws:ssm:${local.region}:${local.account}:parameter${local.parameters}/*"],
          contains(keys(var.addon_accounts), "argocd") ? [local.fleet_connections] : [],
        )

        statements = {
          external-dns = [
            {
              Effect   = "Allow"
              Action   = "route53:ChangeResourceRecordSets"
              Resource = "arn:aws:route53:::hostedzone/*"
              Condition = {
                "ForAllValues:StringLike" = {
                  "route53:ChangeResourceRecordSetsNormalizedRecordNames" = local.dns_names
                }
              }
            },
            {
              Effect   = "Allow"
              Action   = ["route53:ListResourceRecordSets", "route53:ListTagsForResource", "route53:ListTagsForResources"]
              Resource = "arn:aws:route53:::hostedzone/*"
            },
            { Effect = "Allow", Action = "route53:ListHostedZones", Resource = "*" },
          ]
          cert-manager = [
            {
              Effect   = "Allow"
              Action   = "route53:ChangeResourceRecordSets"
              Resource = "arn:aws:route53:::hostedzone/*"
              Condition = {
                "ForAllValues:StringEquals" = { "route53:ChangeResourceRecordSetsRecordTypes" = ["TXT"] }
                "ForAllValues:StringLike" = {
                  "route53:ChangeResourceRecordSetsNormalizedRecordNames" = formatlist("_acme-challenge.%s", local.dns_names)
                }
              }
            },
            { Effect = "Allow", Action = "route53:ListResourceRecordSets", Resource = "arn:aws:route53:::hostedzone/*" },
            { Effect = "Allow", Action = "route53:GetChange", Resource = "arn:aws:route53:::change/*" },
            { Effect = "Allow", Action = "route53:ListHostedZonesByName", Resource = "*" },
          ]
          external-secrets = [{
            Effect   = "Allow"
            Action   = ["ssm:GetParameter", "ssm:GetParameters", "ssm:GetParametersByPath", "ssm:ListTagsForResource"]
            Resource = local.readable_parameters
          }]
          argocd = [{
            Effect   = "Allow"
            Action   = "sts:AssumeRole"
            Resource = "arn:aws:iam::${local.account}:role/swell-*-hub"
          }]
          crossplane = local.provisioner_statements
        }
        dns_names = var.domain == null ? [] : [var.domain, "*.${var.domain}"]
      }

      resource "aws_iam_role" "addon" {
        for_each             = local.accounts
        name                 = "${local.prefix}-${each.key}"
        permissions_boundary = local.inherited_boundary
        tags                 = each.key == "crossplane" && var.bound_fleet ? { (local.boundary_tag) = one(aws_iam_policy.boundary[*].arn) } : null
        assume_role_policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = "sts:AssumeRoleWithWebIdentity"
            Principal = { Federated = aws_iam_openid_connect_provider.this.arn }
            Condition = {
              StringEquals = {
                "${local.issuer}:aud" = "sts.amazonaws.com"
                "${local.issuer}:sub" = formatlist("system:serviceaccount:%s", each.value)
              }
            }
          }]
        })

        lifecycle {
          precondition {
            condition     = length(each.value) > 0
            error_message = "The role ${each.key} has no serviceAccounts, so nothing could assume it."
          }
        }
      }

      resource "aws_iam_role_policy" "addon" {
        for_each = setintersection(keys(var.addon_accounts), ["cert-manager", "external-dns", "external-secrets", "argocd", "crossplane"])
        name     = "swell"
        role     = aws_iam_role.addon[each.key].name
        policy   = jsonencode({ Version = "2012-10-17", Statement = local.statements[each.key] })
      }

      resource "aws_iam_role_policy_attachment" "addon" {
        for_each   = local.attachments
        role       = aws_iam_role.addon[each.value.role].name
        policy_arn = each.value.arn
      }

      # What it takes to apply this module and the bootstrap module: the policy of the role crossplane.
      locals {
        provisioner_statements = flatten([
          {
            Effect = "Allow"
            Action = [
              "ec2:Describe*", "ec2:CreateTags", "ec2:RunInstances",
              "ec2:CreateVpc", "ec2:CreateSubnet", "ec2:CreateInternetGateway", "ec2:CreateNatGateway",
              "ec2:CreateRouteTable", "ec2:CreateLaunchTemplate", "ec2:AllocateAddress", "ec2:DisassociateAddress",
              "ec2:ModifyVpcAttribute", "ec2:ModifySubnetAttribute", "ec2:AttachInternetGateway",
              "ec2:CreateRoute", "ec2:ReplaceRoute", "ec2:AssociateRouteTable", "ec2:DisassociateRouteTable",
              "eks:CreateCluster", "eks:DescribeAddonVersions", "logs:DescribeLogGroups", "ssm:DescribeParameters",
              "iam:GetRole", "iam:ListAttachedRolePolicies",
            ]
            Resource = "*"
          },
          {
            Effect = "Allow"
            Action = [
              "ec2:DeleteVpc", "ec2:DeleteSubnet", "ec2:DetachInternetGateway", "ec2:DeleteInternetGateway",
              "ec2:DeleteNatGateway", "ec2:DeleteRouteTable", "ec2:DeleteRoute", "ec2:ReleaseAddress", "ec2:DeleteTags",
              "ec2:CreateLaunchTemplateVersion", "ec2:ModifyLaunchTemplate", "ec2:DeleteLaunchTemplate",
            ]
            Resource  = "*"
            Condition = { Null = { "aws:ResourceTag/swell.dev/cluster" = "false" } }
          },
          {
            Effect   = "Allow"
            Action   = "eks:*"
            Resource = "arn:aws:eks:*:${local.account}:*"
          },
          {
            Effect = "Allow"
            Action = [
              "iam:CreateRole", "iam:DeleteRole", "iam:TagRole", "iam:UntagRole", "iam:UpdateAssumeRolePolicy",
              "iam:PassRole", "iam:AttachRolePolicy", "iam:DetachRolePolicy", "iam:ListInstanceProfilesForRole",
              "iam:PutRolePolicy", "iam:GetRolePolicy", "iam:DeleteRolePolicy", "iam:ListRolePolicies",
            ]
            Resource = "arn:aws:iam::${local.account}:role/swell-*"
          },
          local.bounding_statements,
          {
            Effect = "Allow"
            Action = [
              "iam:CreateOpenIDConnectProvider", "iam:GetOpenIDConnectProvider", "iam:DeleteOpenIDConnectProvider",
              "iam:TagOpenIDConnectProvider", "iam:UntagOpenIDConnectProvider",
            ]
            Resource = "arn:aws:iam::${local.account}:oidc-provider/oidc.eks.*"
          },
          {
            Effect    = "Allow"
            Action    = "iam:CreateServiceLinkedRole"
            Resource  = "*"
            Condition = { StringEquals = { "iam:AWSServiceName" = ["eks.amazonaws.com", "eks-nodegroup.amazonaws.com"] } }
          },
          {
            Effect = "Allow"
            Action = [
              "logs:CreateLogGroup", "logs:DeleteLogGroup", "logs:PutRetentionPolicy",
              "logs:ListTagsForResource", "logs:TagResource", "logs:UntagResource",
            ]
            Resource = "arn:aws:logs:*:${local.account}:log-group:/aws/eks/*"
          },
          {
            Effect = "Allow"
            Action = [
              "ssm:PutParameter", "ssm:GetParameter", "ssm:GetParameters", "ssm:DeleteParameter",
              "ssm:ListTagsForResource", "ssm:AddTagsToResource", "ssm:RemoveTagsFromResource",
            ]
            Resource = local.fleet_connections
          },
          [for bucket in compact([var.state_bucket]) : {
            Effect   = "Allow"
            Action   = ["s3:ListBucket", "s3:GetObject", "s3:PutObject", "s3:DeleteObject"]
            Resource = ["arn:aws:s3:::${bucket}", "arn:aws:s3:::${bucket}/swell/*"]
          }],
          # terraform init reads the default workspace's state before another is chosen.
          [for bucket in compact([var.state_bucket]) : {
            Effect   = "Allow"
            Action   = "s3:GetObject"
            Resource = "arn:aws:s3:::${bucket}/terraform.tfstate"
          }],
          [for table in compact([var.state_lock_table]) : {
            Effect   = "Allow"
            Action   = ["dynamodb:DescribeTable", "dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"]
            Resource = "arn:aws:dynamodb:${coalesce(var.state_region, local.region)}:${local.account}:table/${table}"
          }],
        ])
      }

      # The role crossplane makes roles, so without a bound it could make itself an administrator. With bound_fleet, every role
      # that it makes or changes must carry this boundary, and it may not touch its own cluster or that cluster's roles.
      resource "aws_iam_policy" "boundary" {
        count = var.bound_fleet && contains(keys(var.addon_accounts), "crossplane") ? 1 : 0
        name  = "${local.prefix}-boundary"
        policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect = "Allow"
            Action = concat([
              "autoscaling:Describe*", "autoscaling:UpdateAutoScalingGroup", "ec2:*", "ecr:BatchCheckLayerAvailability",
              "ecr:BatchGetImage", "ecr:Describe*", "ecr:Get*", "ecr:List*", "eks:DescribeCluster", "eks-auth:*",
              "elasticloadbalancing:*", "iam:CreateServiceLinkedRole", "kms:DescribeKey", "route53:ChangeResourceRecordSets",
              "route53:GetChange", "route53:List*", "ssm:GetParameter*", "ssm:ListTagsForResource",
            ], var.fleet_actions)
            Resource = "*"
            }, {
            Effect   = "Deny"
            Action   = "ssm:*"
            Resource = "arn:aws:ssm:*:${local.account}:parameter${local.parameters}/*"
          }]
        })
      }

      # A bounded role names its boundary in a tag, so that a fleet's specs need not.
      data "aws_iam_role" "caller" {
        count = can(regex("^swell-.+-crossplane$", data.aws_iam_session_context.this.issuer_name)) ? 1 : 0
        name  = data.aws_iam_session_context.this.issuer_name
      }

      locals {
        boundary_tag       = "swell.dev/boundary"
        inherited_boundary = try(data.aws_iam_role.caller[0].tags[local.boundary_tag], null)

        bounding_statements = [for boundary in aws_iam_policy.boundary[*].arn : [
          {
            Effect   = "Allow"
            Action   = "iam:PutRolePermissionsBoundary"
            Resource = "arn:aws:iam::${local.account}:role/swell-*"
          },
          {
            Effect = "Deny"
            Action = [
              "iam:CreateRole", "iam:PutRolePermissionsBoundary", "iam:AttachRolePolicy", "iam:PutRolePolicy",
              "iam:UpdateAssumeRolePolicy",
            ]
            Resource  = "*"
            Condition = { StringNotEquals = { "iam:PermissionsBoundary" = boundary } }
          },
          {
            Effect    = "Deny"
            NotAction = "iam:GetRole"
            Resource = concat(
              [for role in concat(keys(local.accounts), ["cluster", "node", "hub"]) : "arn:aws:iam::${local.account}:role/${local.prefix}-${role}"],
              [for kind in ["cluster/%s", "nodegroup/%s/*", "addon/%s/*", "access-entry/%s/*", "podidentityassociation/%s/*"] :
              "arn:aws:eks:${local.region}:${local.account}:${format(kind, var.cluster_name)}"],
            )
          },
        ]]
      }

      # The role that the hub's Argo CD assumes. It has no rights in AWS, only the group that the bootstrap module binds.
      # A condition names the caller, because a principal has to exist already and cannot be a pattern.
      resource "aws_iam_role" "hub" {
        name                 = "${local.prefix}-hub"
        permissions_boundary = local.inherited_boundary
        assume_role_policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = ["sts:AssumeRole", "sts:TagSession"]
            Principal = { AWS = "arn:aws:iam::${split(":", var.hub_role_arn)[4]}:root" }
            Condition = { ArnLike = { "aws:PrincipalArn" = var.hub_role_arn } }
          }]
        })
      }

      resource "aws_eks_access_entry" "hub" {
        cluster_name      = aws_eks_cluster.this.id
        principal_arn     = aws_iam_role.hub.arn
        kubernetes_groups = ["swell:hub"]
      }

      # Written last, so that the hub cannot connect to a cluster that has no nodes yet.
      resource "aws_ssm_parameter" "connection" {
        for_each = {
          endpoint = aws_eks_cluster.this.endpoint
          ca       = aws_eks_cluster.this.certificate_authority[0].data
          role     = aws_iam_role.hub.arn
        }
        region     = var.hub_region
        name       = "${local.parameters}/connection/${each.key}"
        type       = "String"
        value      = each.value
        depends_on = [aws_eks_addon.on_nodes, aws_eks_access_entry.hub]
      }

      output "endpoint" {
        value = aws_eks_cluster.this.endpoint
      }

      output "vpc_id" {
        value = aws_vpc.this.id
      }

      output "oidc_provider_arn" {
        value = aws_iam_openid_connect_provider.this.arn
      }

      output "requested" {
        value = var.requested
      }

      # Workspaces apply without review, and an edit such as a new vpc_cidr would replace the cluster. This fails that
      # plan. It is a file of its own because prevent_destroy takes no variable: the input allowDestroy leaves it out.
      resource "terraform_data" "set_allowDestroy_to_replace_the_cluster" {
        triggers_replace = [aws_vpc.this.id, aws_subnet.private[*].id, aws_eks_cluster.this.arn]

        lifecycle {
          prevent_destroy = true
        }
      }
    varmap:
      cluster_name: corp
      kubernetes_version: "1.36"
      domain: acme.example
      vpc_cidr: "10.0.0.0/16"
      nat_per_zone: false
      node_type: m6i.large
      node_ami_type: AL2023_x86_64_STANDARD
      node_count: 3
      api_allowed_cidrs:
        - "0.0.0.0/0"
      hub_role_arn: "arn:aws:iam::111122223333:*"
      hub_region: eu-west-1
      addon_accounts:
        argocd:
          - argocd:argocd-application-controller
          - argocd:argocd-applicationset-controller
          - argocd:argocd-server
        atlantis:
          - atlantis:atlantis
        cert-manager:
          - cert-manager:cert-manager
        crossplane:
          - crossplane-system:provider-terraform
        external-dns:
          - external-dns:external-dns
        external-secrets:
          - external-secrets-operator:external-secrets
      network_policy: true
      pin_addons: true
      bound_fleet: true
      requested: '{"cluster_name":"corp","kubernetes_version":"1.36","domain":"acme.example","vpc_cidr":"10.0.0.0/16","nat_per_zone":false,"node_type":"m6i.large","node_ami_type":"AL2023_x86_64_STANDARD","node_count":3,"api_allowed_cidrs":["0.0.0.0/0"],"hub_role_arn":"arn:aws:iam::111122223333:*","hub_region":"eu-west-1","addon_accounts":{"argocd":["argocd:argocd-application-controller","argocd:argocd-applicationset-controller","argocd:argocd-server"],"atlantis":["atlantis:atlantis"],"cert-manager":["cert-manager:cert-manager"],"crossplane":["crossplane-system:provider-terraform"],"external-dns":["external-dns:external-dns"],"external-secrets":["external-secrets-operator:external-secrets"]},"network_policy":true,"pin_addons":true,"bound_fleet":true}'
---
apiVersion: tf.upbound.io/v1beta1
kind: Workspace
metadata:
  name: corp-infrastructure-bootstrap
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: infrastructure-bootstrap
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  deletionPolicy: Orphan
  providerConfigRef:
    name: corp-aws
  forProvider:
    source: Inline
    module: |
      # The ProviderConfig supplies the backend and the provider "aws" block.
      terraform {
        required_version = ">= 1.5.0"
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "6.46.0"
          }
          kubernetes = {
            source  = "hashicorp/kubernetes"
            version = "3.1.0"
          }
        }
      }

      variable "cluster_name" {
        description = "Name of the EKS cluster."
        type        = string
      }

      data "aws_eks_cluster" "this" {
        name = var.cluster_name
      }

      data "aws_eks_cluster_auth" "this" {
        name = var.cluster_name
      }

      provider "kubernetes" {
        host                   = data.aws_eks_cluster.this.endpoint
        cluster_ca_certificate = base64decode(data.aws_eks_cluster.this.certificate_authority[0].data)
        token                  = data.aws_eks_cluster_auth.this.token
      }

      locals {
        labels = {
          "app.kubernetes.io/managed-by" = "terraform"
          "swell.dev/cluster"            = var.cluster_name
        }
      }

      # Until this exists, the hub's Argo CD can sign in to the cluster and do nothing there.
      resource "kubernetes_cluster_role_binding_v1" "hub" {
        metadata {
          name   = "swell-hub"
          labels = local.labels
        }

        role_ref {
          api_group = "rbac.authorization.k8s.io"
          kind      = "ClusterRole"
          name      = "cluster-admin"
        }

        subject {
          api_group = "rbac.authorization.k8s.io"
          kind      = "Group"
          name      = "swell:hub"
        }
      }

      # A new EKS cluster has no default class, and a claim that stays Pending would hold up its wave.
      resource "kubernetes_storage_class_v1" "gp3" {
        metadata {
          name        = "gp3"
          labels      = local.labels
          annotations = { "storageclass.kubernetes.io/is-default-class" = "true" }
        }

        storage_provisioner    = "ebs.csi.aws.com"
        volume_binding_mode    = "WaitForFirstConsumer"
        allow_volume_expansion = true
        parameters             = { type = "gp3", encrypted = "true" }
      }
    varmap:
      cluster_name: corp
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: corp-argocd-connection
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd-connection
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: corp-argocd-connection
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: cluster
          swell.dev/cluster: corp
      data:
        name: corp
        server: "{{ .endpoint }}"
        config: '{"awsAuthConfig":{"clusterName":"corp","roleARN":"{{ .role }}"},"tlsClientConfig":{"caData":"{{ .ca }}"}}'
  data:
    - secretKey: endpoint
      remoteRef:
        key: /swell/corp/connection/endpoint
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: ca
      remoteRef:
        key: /swell/corp/connection/ca
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
    - secretKey: role
      remoteRef:
        key: /swell/corp/connection/role
        conversionStrategy: Default
        decodingStrategy: None
        metadataPolicy: None
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: corp-argocd-chart
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd
  annotations:
    argocd.argoproj.io/sync-options: Prune=confirm,Delete=confirm
    argocd.argoproj.io/sync-wave: "0"
    swell.dev/edition: "2"
    swell.dev/kubernetes: "1.36"
    swell.dev/platform: aws
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: corp
  source:
    repoURL: https://argoproj.github.io/argo-helm
    chart: argo-cd
    targetRevision: "10.3.0"
    helm:
      releaseName: argocd
      valuesObject:
        applicationSet:
          serviceAccount:
            annotations:
              eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-argocd
        configs:
          cm:
            application.resourceTrackingMethod: annotation
            resource.customizations.health.argoproj.io_Application: |
              -- Health of a child Application: Healthy only once its current spec is compared, synced and healthy.
              local function filled(x) return type(x) == "table" and next(x) ~= nil end
              local function same(a, b, exact)
                if not exact then -- status omits zero values
                  if not a or a == "" then a = {} end
                  if not b or b == "" then b = {} end
                end
                if type(a) ~= "table" or type(b) ~= "table" then return a == b end
                for _, keys in ipairs({a, b}) do
                  for k in pairs(keys) do
                    local values = k == "valuesObject" and (filled(a[k]) or filled(b[k]))
                    if (keys == a or a[k] == nil) and not same(a[k], b[k], exact or values) then return false end
                  end
                end
                return true
              end
              -- As Argo CD chooses: the hydrator's sync source, else the list, else the single source.
              local function sources(x)
                if x.sourceHydrator then
                  local dry, to = x.sourceHydrator.drySource or {}, x.sourceHydrator.syncSource or {}
                  local url = (to.repoURL or "") ~= "" and to.repoURL or dry.repoURL
                  return {{repoURL = url, path = to.path, targetRevision = to.targetBranch}}
                end
                if filled(x.sources) then return x.sources end
                return {x.source}
              end
              local function current(x) return x and same(sources(obj.spec), sources(x)) end
              local function is(s, m) return {status = s, message = m} end
              local st = obj.status or {}
              local sync, op = st.sync or {}, st.operationState or {}
              local fresh = current(sync.comparedTo) and same(obj.spec.destination, sync.comparedTo.destination)
              for _, c in ipairs(st.conditions or {}) do
                if c.type == "InvalidSpecError" or (fresh and c.type == "ComparisonError") then
                  return is("Degraded", c.message)
                end
              end
              if not fresh then return is("Progressing", "spec not compared yet") end
              if obj.operation or op.phase == "Running" then return is("Progressing", "syncing") end
              if sync.status ~= "Synced" then
                if (op.phase == "Failed" or op.phase == "Error") and current(op.syncResult) then
                  return is("Degraded", op.message)
                end
                return is("Progressing", "not synced")
              end
              local h = (st.health or {}).status
              if h == "Healthy" or h == "Degraded" then return is(h, "") end
              return is("Progressing", h)
            resource.customizations.health.tf.upbound.io_Workspace: |
              -- Health of a Terraform Workspace: Healthy only once its current variables are applied.
              -- Argo CD's own check calls a Workspace with no status Healthy, and it has none until its first apply ends.
              local function is(s, m) return {status = s, message = m} end
              local st, ready = obj.status or {}, false
              for _, c in ipairs(st.conditions or {}) do
                if c.type == "Synced" and c.status == "False" then return is("Degraded", c.message or c.reason) end
                if c.type == "Ready" then ready = c.status == "True" end
              end
              if not ready then return is("Progressing", "not applied yet") end
              local requested = (obj.spec.forProvider.varmap or {}).requested
              local applied = ((st.atProvider or {}).outputs or {}).requested
              if requested and applied and requested ~= applied then return is("Progressing", "applying new variables") end
              return is("Healthy", "")
          cmp:
            create: true
            plugins:
              swell:
                generate:
                  command:
                    - swell
                    - plugin
                    - generate
          params:
            controller.sync.timeout.seconds: "3600"
            server.insecure: true
        controller:
          serviceAccount:
            annotations:
              eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-argocd
        global:
          domain: argocd.acme.example
        repoServer:
          extraContainers:
            - command:
                - /var/run/argocd/argocd-cmp-server
              image: "111122223333.dkr.ecr.eu-west-1.amazonaws.com/swell:0.1.0"
              name: swell
              resources:
                requests:
                  cpu: "50m"
                  memory: "128Mi"
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                runAsUser: 999
                seccompProfile:
                  type: RuntimeDefault
              volumeMounts:
                - mountPath: /var/run/argocd
                  name: var-files
                - mountPath: /home/argocd/cmp-server/plugins
                  name: plugins
                - mountPath: /home/argocd/cmp-server/config/plugin.yaml
                  name: swell-plugin
                  readOnly: true
                  subPath: swell.yaml
                - mountPath: /tmp
                  name: swell-tmp
          volumes:
            - configMap:
                name: argocd-cmp-cm
              name: swell-plugin
            - emptyDir:
                sizeLimit: "10Gi"
              name: swell-tmp
        server:
          serviceAccount:
            annotations:
              eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-argocd
  destination:
    name: corp
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    retry:
      limit: 15
      backoff:
        duration: "5s"
        factor: 2
        maxDuration: "1m"
    syncOptions:
      - CreateNamespace=true
      - ServerSideApply=true
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: letsencrypt-staging
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  acme:
    server: https://acme-staging-v02.api.letsencrypt.org/directory
    email: ops@acme.example
    privateKeySecretRef:
      name: letsencrypt-staging
    solvers:
      - dns01:
          route53:
            region: eu-west-1
        selector:
          dnsZones:
            - acme.example
      - http01:
          gatewayHTTPRoute:
            parentRefs:
              - name: shared
                namespace: envoy-gateway-system
                sectionName: http
                group: gateway.networking.k8s.io
                kind: Gateway
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: letsencrypt-production
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cert-issuers
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  acme:
    server: https://acme-v02.api.letsencrypt.org/directory
    email: ops@acme.example
    privateKeySecretRef:
      name: letsencrypt-production
    solvers:
      - dns01:
          route53:
            region: eu-west-1
        selector:
          dnsZones:
            - acme.example
      - http01:
          gatewayHTTPRoute:
            parentRefs:
              - name: shared
                namespace: envoy-gateway-system
                sectionName: http
                group: gateway.networking.k8s.io
                kind: Gateway
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  name: aws-ssm
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: cluster-secret-store
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  conditions:
    - namespaces:
        - argocd
        - atlantis
        - github-runner
  provider:
    aws:
      service: ParameterStore
      region: eu-west-1
---
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-terraform
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  serviceAccountTemplate:
    metadata:
      name: provider-terraform
      annotations:
        eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/swell-corp-crossplane
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          containers:
            - name: package-runtime
              args:
                - "--timeout=60m"
                - "--max-reconcile-rate=3"
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-terraform
  annotations:
    argocd.argoproj.io/sync-wave: "1"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
spec:
  package: xpkg.upbound.io/upbound/provider-terraform:v0.20.0
  runtimeConfigRef:
    name: provider-terraform
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-patch-and-transform
  annotations:
    argocd.argoproj.io/sync-wave: "1"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
spec:
  package: xpkg.crossplane.io/crossplane-contrib/function-patch-and-transform:v0.8.2
---
apiVersion: tf.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  name: aws.swell.dev
  annotations:
    argocd.argoproj.io/sync-wave: "2"
    argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
spec:
  configuration: |
    terraform {
      backend "kubernetes" {
        secret_suffix     = "swell"
        namespace         = "crossplane-system"
        in_cluster_config = true
      }
    }

    provider "aws" {
      region              = "eu-west-1"
      allowed_account_ids = ["111122223333"]
      default_tags {
        tags = merge({}, { "swell.dev/cluster" = var.cluster_name })
      }
    }
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: workloadclusters.aws.swell.dev
  annotations:
    argocd.argoproj.io/sync-wave: "2"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
spec:
  group: aws.swell.dev
  names:
    kind: WorkloadCluster
    plural: workloadclusters
  defaultCompositionRef:
    name: workloadclusters.aws.swell.dev
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          required:
            - spec
          properties:
            spec:
              type: object
              required:
                - kubernetes
              properties:
                kubernetes:
                  type: string
                  pattern: "^1\\.[0-9]+$"
                  description: The Kubernetes minor
                vpcCidr:
                  type: string
                  default: "10.0.0.0/16"
                  description: The address range of the VPC
                nodeType:
                  type: string
                  default: m6i.large
                  description: The EC2 instance type of the nodes
                nodeCount:
                  type: integer
                  minimum: 1
                  default: 3
                  description: The number of nodes
                adminRoleArns:
                  type: array
                  items:
                    type: string
                  description: IAM roles that administer the cluster
            status:
              type: object
              properties:
                endpoint:
                  type: string
                  description: The URL of the Kubernetes API
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: workloadclusters.aws.swell.dev
  annotations:
    argocd.argoproj.io/sync-wave: "3"
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: crossplane-components
spec:
  compositeTypeRef:
    apiVersion: aws.swell.dev/v1alpha1
    kind: WorkloadCluster
  mode: Pipeline
  pipeline:
    - step: workspaces
      functionRef:
        name: function-patch-and-transform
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
                providerConfigRef:
                  name: aws.swell.dev
                forProvider:
                  source: Inline
                  module: |
                    # The ProviderConfig supplies the backend and the provider "aws" block.
                    terraform {
                      required_version = ">= 1.5.0"
                      required_providers {
                        aws = {
                          source  = "hashicorp/aws"
                          version = "6.46.0"
                        }
                      }
                    }

                    variable "cluster_name" {
                      description = "Name of the EKS cluster. Roles are named swell-<cluster_name>-<role>."
                      type        = string
                    }

                    variable "kubernetes_version" {
                      description = "Kubernetes minor, such as 1.32. Without one, EKS picks its default."
                      type        = string
                      default     = null
                    }

                    variable "vpc_cidr" {
                      description = "Address range of the VPC."
                      type        = string
                      default     = "10.0.0.0/16"
                    }

                    variable "zones" {
                      description = "Availability zones. Without any, the region's first three."
                      type        = list(string)
                      default     = []

                      validation {
                        condition     = contains([0, 2, 3, 4], length(var.zones))
                        error_message = "Name two to four zones: EKS needs two, and the address plan has room for four."
                      }
                    }

                    variable "nat_per_zone" {
                      description = "One NAT gateway in each zone, instead of one in all."
                      type        = bool
                      default     = false
                    }

                    variable "node_type" {
                      description = "EC2 instance type of the nodes."
                      type        = string
                      default     = "m6i.large"
                    }

                    variable "node_ami_type" {
                      description = "EKS AMI type of the nodes."
                      type        = string
                      default     = "AL2023_x86_64_STANDARD"
                    }

                    variable "node_count" {
                      description = "Number of nodes."
                      type        = number
                      default     = 3
                    }

                    variable "api_allowed_cidrs" {
                      description = "Ranges that may reach the public Kubernetes endpoint."
                      type        = list(string)
                      default     = ["0.0.0.0/0"]
                    }

                    variable "admin_role_arns" {
                      description = "IAM roles that administer the cluster."
                      type        = set(string)
                      default     = []
                    }

                    variable "hub_role_arn" {
                      description = "ARN pattern of the identity that the hub's Argo CD runs as."
                      type        = string
                    }

                    variable "hub_region" {
                      description = "Region that the hub's secret store reads. Without one, the cluster's."
                      type        = string
                      default     = null
                    }

                    variable "domain" {
                      description = "The DNS domain that the role external-dns may write to."
                      type        = string
                      default     = null
                    }

                    variable "addon_accounts" {
                      description = "For each add-on's role, the service accounts (NAMESPACE:NAME) that may assume it."
                      type        = map(list(string))
                      default     = {}
                    }

                    variable "roles" {
                      description = "Further roles, or further service accounts and policies for an add-on's role."
                      type = map(object({
                        serviceAccounts = optional(list(string), [])
                        policyArns      = optional(list(string), [])
                      }))
                      default = {}
                    }

                    variable "state_bucket" {
                      description = "S3 bucket in which the role crossplane may keep a fleet's state."
                      type        = string
                      default     = null
                    }

                    variable "state_lock_table" {
                      description = "DynamoDB table in which the role crossplane may lock a fleet's state."
                      type        = string
                      default     = null
                    }

                    variable "state_region" {
                      description = "Region of state_bucket and state_lock_table. Without one, the cluster's."
                      type        = string
                      default     = null
                    }

                    variable "network_policy" {
                      description = "Whether the network plugin enforces NetworkPolicies."
                      type        = bool
                      default     = false
                    }

                    variable "pin_addons" {
                      description = "Whether the EKS add-ons keep their versions until kubernetes_version changes."
                      type        = bool
                      default     = false
                    }

                    variable "addon_versions" {
                      description = "Versions of EKS add-ons, by name, in place of EKS's defaults."
                      type        = map(string)
                      default     = {}
                    }

                    variable "bound_fleet" {
                      description = "Whether the role crossplane may make only roles that carry this cluster's permissions boundary."
                      type        = bool
                      default     = false
                    }

                    variable "fleet_actions" {
                      description = "IAM actions that the boundary allows, besides those that a cluster's own roles need."
                      type        = list(string)
                      default     = []
                    }

                    variable "requested" {
                      description = "Comes back as an output, by which a health check tells that an edit has been applied."
                      type        = string
                      default     = ""
                    }

                    data "aws_caller_identity" "this" {}

                    data "aws_region" "this" {}

                    locals {
                      account    = data.aws_caller_identity.this.account_id
                      region     = data.aws_region.this.region
                      prefix     = "swell-${var.cluster_name}"
                      parameters = "/swell/${var.cluster_name}"
                    }

                    data "aws_availability_zones" "usable" {
                      # EKS refuses subnets in these zones.
                      exclude_zone_ids = ["use1-az3", "usw1-az2", "cac1-az3"]

                      filter {
                        name   = "zone-type"
                        values = ["availability-zone"]
                      }
                    }

                    locals {
                      usable_zones = sort(data.aws_availability_zones.usable.names)
                      zones        = length(var.zones) > 0 ? var.zones : slice(local.usable_zones, 0, min(3, length(local.usable_zones)))
                      nat_count    = var.nat_per_zone ? length(local.zones) : 1
                    }

                    resource "aws_vpc" "this" {
                      cidr_block           = var.vpc_cidr
                      enable_dns_hostnames = true
                      tags                 = { Name = local.prefix }
                    }

                    resource "aws_internet_gateway" "this" {
                      vpc_id = aws_vpc.this.id
                      tags   = { Name = local.prefix }
                    }

                    # Pods take their addresses from the private subnets, so those are the large ones.
                    resource "aws_subnet" "private" {
                      count             = length(local.zones)
                      vpc_id            = aws_vpc.this.id
                      availability_zone = local.zones[count.index]
                      cidr_block        = cidrsubnet(var.vpc_cidr, 3, count.index)
                      tags = {
                        Name                                        = "${local.prefix}-private-${local.zones[count.index]}"
                        "kubernetes.io/role/internal-elb"           = "1"
                        "kubernetes.io/cluster/${var.cluster_name}" = "shared"
                      }
                    }

                    resource "aws_subnet" "public" {
                      count             = length(local.zones)
                      vpc_id            = aws_vpc.this.id
                      availability_zone = local.zones[count.index]
                      cidr_block        = cidrsubnet(var.vpc_cidr, 6, 32 + count.index)
                      tags = {
                        Name                                        = "${local.prefix}-public-${local.zones[count.index]}"
                        "kubernetes.io/role/elb"                    = "1"
                        "kubernetes.io/cluster/${var.cluster_name}" = "shared"
                      }
                    }

                    resource "aws_eip" "nat" {
                      count  = local.nat_count
                      domain = "vpc"
                      tags   = { Name = "${local.prefix}-${local.zones[count.index]}" }
                    }

                    resource "aws_nat_gateway" "this" {
                      count         = local.nat_count
                      allocation_id = aws_eip.nat[count.index].id
                      subnet_id     = aws_subnet.public[count.index].id
                      tags          = { Name = "${local.prefix}-${local.zones[count.index]}" }
                      depends_on    = [aws_internet_gateway.this]
                    }

                    resource "aws_route_table" "public" {
                      vpc_id = aws_vpc.this.id
                      tags   = { Name = "${local.prefix}-public" }
                    }

                    resource "aws_route_table" "private" {
                      count  = length(local.zones)
                      vpc_id = aws_vpc.this.id
                      tags   = { Name = "${local.prefix}-private-${local.zones[count.index]}" }
                    }

                    # Routes are resources of their own, so that ones added for peering are left alone.
                    resource "aws_route" "public" {
                      route_table_id         = aws_route_table.public.id
                      destination_cidr_block = "0.0.0.0/0"
                      gateway_id             = aws_internet_gateway.this.id
                    }

                    resource "aws_route" "private" {
                      count                  = length(local.zones)
                      route_table_id         = aws_route_table.private[count.index].id
                      destination_cidr_block = "0.0.0.0/0"
                      nat_gateway_id         = aws_nat_gateway.this[count.index % local.nat_count].id
                    }

                    resource "aws_route_table_association" "public" {
                      count          = length(local.zones)
                      subnet_id      = aws_subnet.public[count.index].id
                      route_table_id = aws_route_table.public.id
                    }

                    resource "aws_route_table_association" "private" {
                      count          = length(local.zones)
                      subnet_id      = aws_subnet.private[count.index].id
                      route_table_id = aws_route_table.private[count.index].id
                    }

                    resource "aws_iam_role" "service" {
                      for_each             = { cluster = "eks.amazonaws.com", node = "ec2.amazonaws.com" }
                      name                 = "${local.prefix}-${each.key}"
                      permissions_boundary = local.inherited_boundary
                      assume_role_policy = jsonencode({
                        Version   = "2012-10-17"
                        Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = each.value } }]
                      })
                    }

                    resource "aws_iam_role_policy_attachment" "service" {
                      for_each = {
                        AmazonEKSClusterPolicy             = "cluster"
                        AmazonEKSWorkerNodePolicy          = "node"
                        AmazonEC2ContainerRegistryReadOnly = "node"
                      }
                      role       = aws_iam_role.service[each.value].name
                      policy_arn = "arn:aws:iam::aws:policy/${each.key}"
                    }

                    # Left to itself, EKS makes this group and keeps its logs for ever.
                    resource "aws_cloudwatch_log_group" "cluster" {
                      name              = "/aws/eks/${var.cluster_name}/cluster"
                      retention_in_days = 90
                    }

                    resource "aws_eks_cluster" "this" {
                      name                      = var.cluster_name
                      version                   = var.kubernetes_version
                      role_arn                  = aws_iam_role.service["cluster"].arn
                      enabled_cluster_log_types = ["audit", "authenticator"]

                      access_config {
                        authentication_mode                         = "API"
                        bootstrap_cluster_creator_admin_permissions = false
                      }

                      vpc_config {
                        subnet_ids              = aws_subnet.private[*].id
                        endpoint_private_access = true
                        endpoint_public_access  = true
                        public_access_cidrs     = var.api_allowed_cidrs
                      }

                      lifecycle {
                        # EKS does not report this setting, so an imported cluster would otherwise be replaced.
                        ignore_changes = [access_config[0].bootstrap_cluster_creator_admin_permissions]
                        # The provider would plan an update, and a cluster cannot leave its VPC.
                        replace_triggered_by = [aws_vpc.this.id]
                      }

                      depends_on = [aws_iam_role_policy_attachment.service, aws_cloudwatch_log_group.cluster]
                    }

                    data "aws_default_tags" "this" {}

                    resource "aws_launch_template" "node" {
                      name          = "${local.prefix}-node"
                      instance_type = var.node_type

                      # With one hop, a pod cannot reach the node's credentials.
                      metadata_options {
                        http_endpoint               = "enabled"
                        http_tokens                 = "required"
                        http_put_response_hop_limit = 1
                      }

                      block_device_mappings {
                        device_name = "/dev/xvda"
                        ebs {
                          volume_size = 50
                          volume_type = "gp3"
                          encrypted   = true
                        }
                      }

                      # The provider's default tags do not reach what EKS launches.
                      dynamic "tag_specifications" {
                        for_each = ["instance", "volume"]
                        content {
                          resource_type = tag_specifications.value
                          tags          = merge(data.aws_default_tags.this.tags, { Name = "${local.prefix}-node" })
                        }
                      }
                    }

                    data "aws_iam_session_context" "this" {
                      arn = data.aws_caller_identity.this.arn
                    }

                    # The bootstrap module runs as the same identity as this one. An entry of its own, unlike the one that EKS makes for
                    # a creator, follows a move to another hub and does not collide with admin_role_arns.
                    resource "aws_eks_access_entry" "admin" {
                      for_each      = setunion(var.admin_role_arns, [data.aws_iam_session_context.this.issuer_arn])
                      cluster_name  = aws_eks_cluster.this.id
                      principal_arn = each.key
                    }

                    resource "aws_eks_access_policy_association" "admin" {
                      for_each      = aws_eks_access_entry.admin
                      cluster_name  = each.value.cluster_name
                      principal_arn = each.value.principal_arn
                      policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"

                      access_scope {
                        type = "cluster"
                      }
                    }

                    resource "aws_eks_node_group" "default" {
                      cluster_name           = aws_eks_cluster.this.id
                      node_group_name_prefix = "default-"
                      node_role_arn          = aws_iam_role.service["node"].arn
                      subnet_ids             = aws_subnet.private[*].id
                      version                = aws_eks_cluster.this.version
                      ami_type               = var.node_ami_type

                      launch_template {
                        id      = aws_launch_template.node.id
                        version = aws_launch_template.node.latest_version
                      }

                      scaling_config {
                        min_size     = var.node_count
                        desired_size = var.node_count
                        max_size     = var.node_count
                      }

                      lifecycle {
                        create_before_destroy = true
                      }

                      # A node cannot join without a way out and a network plugin that has its role.
                      depends_on = [
                        aws_eks_addon.network,
                        aws_route.private,
                        aws_route.public,
                        aws_route_table_association.private,
                        aws_route_table_association.public,
                      ]
                    }

                    # The default version for the cluster's minor, so that an upgrade takes the add-ons along.
                    data "aws_eks_addon_version" "this" {
                      for_each           = toset(local.addons)
                      addon_name         = each.key
                      kubernetes_version = aws_eks_cluster.this.version
                    }

                    # AWS moves that default at any time. This keeps the one that was found when the cluster reached its minor.
                    resource "terraform_data" "addon_version" {
                      for_each         = var.pin_addons ? toset(local.addons) : toset([])
                      input            = data.aws_eks_addon_version.this[each.key].version
                      triggers_replace = var.kubernetes_version

                      lifecycle {
                        ignore_changes = [input]
                      }
                    }

                    locals {
                      addons = ["vpc-cni", "kube-proxy", "coredns", "aws-ebs-csi-driver"]
                      addon_versions = merge(
                        { for name, found in data.aws_eks_addon_version.this : name => found.version },
                        { for name, kept in terraform_data.addon_version : name => kept.output },
                        var.addon_versions,
                      )
                    }

                    resource "aws_eks_addon" "network" {
                      cluster_name                = aws_eks_cluster.this.id
                      addon_name                  = "vpc-cni"
                      addon_version               = local.addon_versions["vpc-cni"]
                      configuration_values        = var.network_policy ? jsonencode({ enableNetworkPolicy = "true" }) : null
                      service_account_role_arn    = aws_iam_role.addon["vpc-cni"].arn
                      resolve_conflicts_on_create = "OVERWRITE"
                      resolve_conflicts_on_update = "OVERWRITE"
                      depends_on                  = [aws_iam_role_policy_attachment.addon]
                    }

                    # These become active only once there are nodes to run on.
                    resource "aws_eks_addon" "on_nodes" {
                      for_each                    = toset(["kube-proxy", "coredns", "aws-ebs-csi-driver"])
                      cluster_name                = aws_eks_cluster.this.id
                      addon_name                  = each.key
                      addon_version               = local.addon_versions[each.key]
                      service_account_role_arn    = each.key == "aws-ebs-csi-driver" ? aws_iam_role.addon["ebs-csi"].arn : null
                      resolve_conflicts_on_create = "OVERWRITE"
                      resolve_conflicts_on_update = "OVERWRITE"
                      depends_on                  = [aws_eks_node_group.default]
                    }

                    resource "aws_iam_openid_connect_provider" "this" {
                      url            = aws_eks_cluster.this.identity[0].oidc[0].issuer
                      client_id_list = ["sts.amazonaws.com"]
                    }

                    locals {
                      issuer = trimprefix(aws_eks_cluster.this.identity[0].oidc[0].issuer, "https://")

                      own_accounts = merge(var.addon_accounts, {
                        vpc-cni = ["kube-system:aws-node"]
                        ebs-csi = ["kube-system:ebs-csi-controller-sa"]
                      })
                      accounts = {
                        for role in setunion(keys(local.own_accounts), keys(var.roles)) :
                        role => distinct(concat(try(local.own_accounts[role], []), try(var.roles[role].serviceAccounts, [])))
                      }

                      own_policy_arns = {
                        vpc-cni = ["arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"]
                        ebs-csi = ["arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"]
                      }
                      attachments = merge([
                        for role in keys(local.accounts) : {
                          for arn in distinct(concat(try(local.own_policy_arns[role], []), try(var.roles[role].policyArns, []))) :
                          "${role} ${arn}" => { role = role, arn = arn }
                        }
                      ]...)

                      # A cluster with its own Argo CD is the hub of a fleet, and reads how to reach each member.
                      fleet_connections = "arn:aws:ssm:${local.region}:${local.account}:parameter/swell/*/connection/*"
                      readable_parameters = concat(
                        ["arn:aws:ssm:${local.region}:${local.account}:parameter${local.parameters}/*"],
                        contains(keys(var.addon_accounts), "argocd") ? [local.fleet_connections] : [],
                      )

                      statements = {
                        external-dns = [
                          {
                            Effect   = "Allow"
                            Action   = "route53:ChangeResourceRecordSets"
                            Resource = "arn:aws:route53:::hostedzone/*"
                            Condition = {
                              "ForAllValues:StringLike" = {
                                "route53:ChangeResourceRecordSetsNormalizedRecordNames" = local.dns_names
                              }
                            }
                          },
                          {
                            Effect   = "Allow"
                            Action   = ["route53:ListResourceRecordSets", "route53:ListTagsForResource", "route53:ListTagsForResources"]
                            Resource = "arn:aws:route53:::hostedzone/*"
                          },
                          { Effect = "Allow", Action = "route53:ListHostedZones", Resource = "*" },
                        ]
                        cert-manager = [
                          {
                            Effect   = "Allow"
                            Action   = "route53:ChangeResourceRecordSets"
                            Resource = "arn:aws:route53:::hostedzone/*"
                            Condition = {
                              "ForAllValues:StringEquals" = { "route53:ChangeResourceRecordSetsRecordTypes" = ["TXT"] }
                              "ForAllValues:StringLike" = {
                                "route53:ChangeResourceRecordSetsNormalizedRecordNames" = formatlist("_acme-challenge.%s", local.dns_names)
                              }
                            }
                          },
                          { Effect = "Allow", Action = "route53:ListResourceRecordSets", Resource = "arn:aws:route53:::hostedzone/*" },
                          { Effect = "Allow", Action = "route53:GetChange", Resource = "arn:aws:route53:::change/*" },
                          { Effect = "Allow", Action = "route53:ListHostedZonesByName", Resource = "*" },
                        ]
                        external-secrets = [{
                          Effect   = "Allow"
                          Action   = ["ssm:GetParameter", "ssm:GetParameters", "ssm:GetParametersByPath", "ssm:ListTagsForResource"]
                          Resource = local.readable_parameters
                        }]
                        argocd = [{
                          Effect   = "Allow"
                          Action   = "sts:AssumeRole"
                          Resource = "arn:aws:iam::${local.account}:role/swell-*-hub"
                        }]
                        crossplane = local.provisioner_statements
                      }
                      dns_names = var.domain == null ? [] : [var.domain, "*.${var.domain}"]
                    }

                    resource "aws_iam_role" "addon" {
                      for_each             = local.accounts
                      name                 = "${local.prefix}-${each.key}"
                      permissions_boundary = local.inherited_boundary
                      tags                 = each.key == "crossplane" && var.bound_fleet ? { (local.boundary_tag) = one(aws_iam_policy.boundary[*].arn) } : null
                      assume_role_policy = jsonencode({
                        Version = "2012-10-17"
                        Statement = [{
                          Effect    = "Allow"
                          Action    = "sts:AssumeRoleWithWebIdentity"
                          Principal = { Federated = aws_iam_openid_connect_provider.this.arn }
                          Condition = {
                            StringEquals = {
                              "${local.issuer}:aud" = "sts.amazonaws.com"
                              "${local.issuer}:sub" = formatlist("system:serviceaccount:%s", each.value)
                            }
                          }
                        }]
                      })

                      lifecycle {
                        precondition {
                          condition     = length(each.value) > 0
                          error_message = "The role ${each.key} has no serviceAccounts, so nothing could assume it."
                        }
                      }
                    }

                    resource "aws_iam_role_policy" "addon" {
                      for_each = setintersection(keys(var.addon_accounts), ["cert-manager", "external-dns", "external-secrets", "argocd", "crossplane"])
                      name     = "swell"
                      role     = aws_iam_role.addon[each.key].name
                      policy   = jsonencode({ Version = "2012-10-17", Statement = local.statements[each.key] })
                    }

                    resource "aws_iam_role_policy_attachment" "addon" {
                      for_each   = local.attachments
                      role       = aws_iam_role.addon[each.value.role].name
                      policy_arn = each.value.arn
                    }

                    # What it takes to apply this module and the bootstrap module: the policy of the role crossplane.
                    locals {
                      provisioner_statements = flatten([
                        {
                          Effect = "Allow"
                          Action = [
                            "ec2:Describe*", "ec2:CreateTags", "ec2:RunInstances",
                            "ec2:CreateVpc", "ec2:CreateSubnet", "ec2:CreateInternetGateway", "ec2:CreateNatGateway",
                            "ec2:CreateRouteTable", "ec2:CreateLaunchTemplate", "ec2:AllocateAddress", "ec2:DisassociateAddress",
                            "ec2:ModifyVpcAttribute", "ec2:ModifySubnetAttribute", "ec2:AttachInternetGateway",
                            "ec2:CreateRoute", "ec2:ReplaceRoute", "ec2:AssociateRouteTable", "ec2:DisassociateRouteTable",
                            "eks:CreateCluster", "eks:DescribeAddonVersions", "logs:DescribeLogGroups", "ssm:DescribeParameters",
                            "iam:GetRole", "iam:ListAttachedRolePolicies",
                          ]
                          Resource = "*"
                        },
                        {
                          Effect = "Allow"
                          Action = [
                            "ec2:DeleteVpc", "ec2:DeleteSubnet", "ec2:DetachInternetGateway", "ec2:DeleteInternetGateway",
                            "ec2:DeleteNatGateway", "ec2:DeleteRouteTable", "ec2:DeleteRoute", "ec2:ReleaseAddress", "ec2:DeleteTags",
                            "ec2:CreateLaunchTemplateVersion", "ec2:ModifyLaunchTemplate", "ec2:DeleteLaunchTemplate",
                          ]
                          Resource  = "*"
                          Condition = { Null = { "aws:ResourceTag/swell.dev/cluster" = "false" } }
                        },
                        {
                          Effect   = "Allow"
                          Action   = "eks:*"
                          Resource = "arn:aws:eks:*:${local.account}:*"
                        },
                        {
                          Effect = "Allow"
                          Action = [
                            "iam:CreateRole", "iam:DeleteRole", "iam:TagRole", "iam:UntagRole", "iam:UpdateAssumeRolePolicy",
                            "iam:PassRole", "iam:AttachRolePolicy", "iam:DetachRolePolicy", "iam:ListInstanceProfilesForRole",
                            "iam:PutRolePolicy", "iam:GetRolePolicy", "iam:DeleteRolePolicy", "iam:ListRolePolicies",
                          ]
                          Resource = "arn:aws:iam::${local.account}:role/swell-*"
                        },
                        local.bounding_statements,
                        {
                          Effect = "Allow"
                          Action = [
                            "iam:CreateOpenIDConnectProvider", "iam:GetOpenIDConnectProvider", "iam:DeleteOpenIDConnectProvider",
                            "iam:TagOpenIDConnectProvider", "iam:UntagOpenIDConnectProvider",
                          ]
                          Resource = "arn:aws:iam::${local.account}:oidc-provider/oidc.eks.*"
                        },
                        {
                          Effect    = "Allow"
                          Action    = "iam:CreateServiceLinkedRole"
                          Resource  = "*"
                          Condition = { StringEquals = { "iam:AWSServiceName" = ["eks.amazonaws.com", "eks-nodegroup.amazonaws.com"] } }
                        },
                        {
                          Effect = "Allow"
                          Action = [
                            "logs:CreateLogGroup", "logs:DeleteLogGroup", "logs:PutRetentionPolicy",
                            "logs:ListTagsForResource", "logs:TagResource", "logs:UntagResource",
                          ]
                          Resource = "arn:aws:logs:*:${local.account}:log-group:/aws/eks/*"
                        },
                        {
                          Effect = "Allow"
                          Action = [
                            "ssm:PutParameter", "ssm:GetParameter", "ssm:GetParameters", "ssm:DeleteParameter",
                            "ssm:ListTagsForResource", "ssm:AddTagsToResource", "ssm:RemoveTagsFromResource",
                          ]
                          Resource = local.fleet_connections
                        },
                        [for bucket in compact([var.state_bucket]) : {
                          Effect   = "Allow"
                          Action   = ["s3:ListBucket", "s3:GetObject", "s3:PutObject", "s3:DeleteObject"]
                          Resource = ["arn:aws:s3:::${bucket}", "arn:aws:s3:::${bucket}/swell/*"]
                        }],
                        # terraform init reads the default workspace's state before another is chosen.
                        [for bucket in compact([var.state_bucket]) : {
                          Effect   = "Allow"
                          Action   = "s3:GetObject"
                          Resource = "arn:aws:s3:::${bucket}/terraform.tfstate"
                        }],
                        [for table in compact([var.state_lock_table]) : {
                          Effect   = "Allow"
                          Action   = ["dynamodb:DescribeTable", "dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"]
                          Resource = "arn:aws:dynamodb:${coalesce(var.state_region, local.region)}:${local.account}:table/${table}"
                        }],
                      ])
                    }

                    # The role crossplane makes roles, so without a bound it could make itself an administrator. With bound_fleet, every role
                    # that it makes or changes must carry this boundary, and it may not touch its own cluster or that cluster's roles.
                    resource "aws_iam_policy" "boundary" {
                      count = var.bound_fleet && contains(keys(var.addon_accounts), "crossplane") ? 1 : 0
                      name  = "${local.prefix}-boundary"
                      policy = jsonencode({
                        Version = "2012-10-17"
                        Statement = [{
                          Effect = "Allow"
                          Action = concat([
                            "autoscaling:Describe*", "autoscaling:UpdateAutoScalingGroup", "ec2:*", "ecr:BatchCheckLayerAvailability",
                            "ecr:BatchGetImage", "ecr:Describe*", "ecr:Get*", "ecr:List*", "eks:DescribeCluster", "eks-auth:*",
                            "elasticloadbalancing:*", "iam:CreateServiceLinkedRole", "kms:DescribeKey", "route53:ChangeResourceRecordSets",
                            "route53:GetChange", "route53:List*", "ssm:GetParameter*", "ssm:ListTagsForResource",
                          ], var.fleet_actions)
                          Resource = "*"
                          }, {
                          Effect   = "Deny"
                          Action   = "ssm:*"
                          Resource = "arn:aws:ssm:*:${local.account}:parameter${local.parameters}/*"
                        }]
                      })
                    }

                    # A bounded role names its boundary in a tag, so that a fleet's specs need not.
                    data "aws_iam_role" "caller" {
                      count = can(regex("^swell-.+-crossplane$", data.aws_iam_session_context.this.issuer_name)) ? 1 : 0
                      name  = data.aws_iam_session_context.this.issuer_name
                    }

                    locals {
                      boundary_tag       = "swell.dev/boundary"
                      inherited_boundary = try(data.aws_iam_role.caller[0].tags[local.boundary_tag], null)

                      bounding_statements = [for boundary in aws_iam_policy.boundary[*].arn : [
                        {
                          Effect   = "Allow"
                          Action   = "iam:PutRolePermissionsBoundary"
                          Resource = "arn:aws:iam::${local.account}:role/swell-*"
                        },
                        {
                          Effect = "Deny"
                          Action = [
                            "iam:CreateRole", "iam:PutRolePermissionsBoundary", "iam:AttachRolePolicy", "iam:PutRolePolicy",
                            "iam:UpdateAssumeRolePolicy",
                          ]
                          Resource  = "*"
                          Condition = { StringNotEquals = { "iam:PermissionsBoundary" = boundary } }
                        },
                        {
                          Effect    = "Deny"
                          NotAction = "iam:GetRole"
                          Resource = concat(
                            [for role in concat(keys(local.accounts), ["cluster", "node", "hub"]) : "arn:aws:iam::${local.account}:role/${local.prefix}-${role}"],
                            [for kind in ["cluster/%s", "nodegroup/%s/*", "addon/%s/*", "access-entry/%s/*", "podidentityassociation/%s/*"] :
                            "arn:aws:eks:${local.region}:${local.account}:${format(kind, var.cluster_name)}"],
                          )
                        },
                      ]]
                    }

                    # The role that the hub's Argo CD assumes. It has no rights in AWS, only the group that the bootstrap module binds.
                    # A condition names the caller, because a principal has to exist already and cannot be a pattern.
                    resource "aws_iam_role" "hub" {
                      name                 = "${local.prefix}-hub"
                      permissions_boundary = local.inherited_boundary
                      assume_role_policy = jsonencode({
                        Version = "2012-10-17"
                        Statement = [{
                          Effect    = "Allow"
                          Action    = ["sts:AssumeRole", "sts:TagSession"]
                          Principal = { AWS = "arn:aws:iam::${split(":", var.hub_role_arn)[4]}:root" }
                          Condition = { ArnLike = { "aws:PrincipalArn" = var.hub_role_arn } }
                        }]
                      })
                    }

                    resource "aws_eks_access_entry" "hub" {
                      cluster_name      = aws_eks_cluster.this.id
                      principal_arn     = aws_iam_role.hub.arn
                      kubernetes_groups = ["swell:hub"]
                    }

                    # Written last, so that the hub cannot connect to a cluster that has no nodes yet.
                    resource "aws_ssm_parameter" "connection" {
                      for_each = {
                        endpoint = aws_eks_cluster.this.endpoint
                        ca       = aws_eks_cluster.this.certificate_authority[0].data
                        role     = aws_iam_role.hub.arn
                      }
                      region     = var.hub_region
                      name       = "${local.parameters}/connection/${each.key}"
                      type       = "String"
                      value      = each.value
                      depends_on = [aws_eks_addon.on_nodes, aws_eks_access_entry.hub]
                    }

                    output "endpoint" {
                      value = aws_eks_cluster.this.endpoint
                    }

                    output "vpc_id" {
                      value = aws_vpc.this.id
                    }

                    output "oidc_provider_arn" {
                      value = aws_iam_openid_connect_provider.this.arn
                    }

                    output "requested" {
                      value = var.requested
                    }

                    # Workspaces apply without review, and an edit such as a new vpc_cidr would replace the cluster. This fails that
                    # plan. It is a file of its own because prevent_destroy takes no variable: the input allowDestroy leaves it out.
                    resource "terraform_data" "set_allowDestroy_to_replace_the_cluster" {
                      triggers_replace = [aws_vpc.this.id, aws_subnet.private[*].id, aws_eks_cluster.this.arn]

                      lifecycle {
                        prevent_destroy = true
                      }
                    }
                  varmap:
                    hub_role_arn: arn:aws:iam::111122223333:role/swell-corp-argocd
                    network_policy: true
                    pin_addons: true
            patches:
              - fromFieldPath: metadata.name
                toFieldPath: "metadata.annotations[crossplane.io/external-name]"
                transforms:
                  - type: string
                    string:
                      type: Format
                      fmt: "%s-infrastructure"
              - fromFieldPath: metadata.name
                toFieldPath: spec.forProvider.varmap.cluster_name
              - fromFieldPath: spec.kubernetes
                toFieldPath: spec.forProvider.varmap.kubernetes_version
              - fromFieldPath: spec.vpcCidr
                toFieldPath: spec.forProvider.varmap.vpc_cidr
              - fromFieldPath: spec.nodeType
                toFieldPath: spec.forProvider.varmap.node_type
              - fromFieldPath: spec.nodeCount
                toFieldPath: spec.forProvider.varmap.node_count
              - fromFieldPath: spec.adminRoleArns
                toFieldPath: spec.forProvider.varmap.admin_role_arns
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.outputs.endpoint
                toFieldPath: status.endpoint
          - name: infrastructure-bootstrap
            base:
              apiVersion: tf.upbound.io/v1beta1
              kind: Workspace
              spec:
                deletionPolicy: Orphan
                providerConfigRef:
                  name: aws.swell.dev
                forProvider:
                  source: Inline
                  module: |
                    # The ProviderConfig supplies the backend and the provider "aws" block.
                    terraform {
                      required_version = ">= 1.5.0"
                      required_providers {
                        aws = {
                          source  = "hashicorp/aws"
                          version = "6.46.0"
                        }
                        kubernetes = {
                          source  = "hashicorp/kubernetes"
                          version = "3.1.0"
                        }
                      }
                    }

                    variable "cluster_name" {
                      description = "Name of the EKS cluster."
                      type        = string
                    }

                    data "aws_eks_cluster" "this" {
                      name = var.cluster_name
                    }

                    data "aws_eks_cluster_auth" "this" {
                      name = var.cluster_name
                    }

                    provider "kubernetes" {
                      host                   = data.aws_eks_cluster.this.endpoint
                      cluster_ca_certificate = base64decode(data.aws_eks_cluster.this.certificate_authority[0].data)
                      token                  = data.aws_eks_cluster_auth.this.token
                    }

                    locals {
                      labels = {
                        "app.kubernetes.io/managed-by" = "terraform"
                        "swell.dev/cluster"            = var.cluster_name
                      }
                    }

                    # Until this exists, the hub's Argo CD can sign in to the cluster and do nothing there.
                    resource "kubernetes_cluster_role_binding_v1" "hub" {
                      metadata {
                        name   = "swell-hub"
                        labels = local.labels
                      }

                      role_ref {
                        api_group = "rbac.authorization.k8s.io"
                        kind      = "ClusterRole"
                        name      = "cluster-admin"
                      }

                      subject {
                        api_group = "rbac.authorization.k8s.io"
                        kind      = "Group"
                        name      = "swell:hub"
                      }
                    }

                    # A new EKS cluster has no default class, and a claim that stays Pending would hold up its wave.
                    resource "kubernetes_storage_class_v1" "gp3" {
                      metadata {
                        name        = "gp3"
                        labels      = local.labels
                        annotations = { "storageclass.kubernetes.io/is-default-class" = "true" }
                      }

                      storage_provisioner    = "ebs.csi.aws.com"
                      volume_binding_mode    = "WaitForFirstConsumer"
                      allow_volume_expansion = true
                      parameters             = { type = "gp3", encrypted = "true" }
                    }
            patches:
              - fromFieldPath: metadata.name
                toFieldPath: "metadata.annotations[crossplane.io/external-name]"
                transforms:
                  - type: string
                    string:
                      type: Format
                      fmt: "%s-infrastructure-bootstrap"
              - fromFieldPath: metadata.name
                toFieldPath: spec.forProvider.varmap.cluster_name
              - fromFieldPath: status.endpoint
                toFieldPath: "metadata.annotations[aws.swell.dev/endpoint]"
                policy:
                  fromFieldPath: Required
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: github-repository-credentials
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: secrets
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: github-repository-credentials
    template:
      engineVersion: v2
      metadata:
        labels:
          argocd.argoproj.io/secret-type: repo-creds
      data:
        type: git
        url: https://github.com/acme/
        username: x-access-token
        password: "{{ .token }}"
  data:
    - secretKey: token
      remoteRef:
        key: /swell/corp/argocd/github-token
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata:
  name: shared
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyDeployment:
        replicas: 2
      envoyService:
        type: LoadBalancer
        externalTrafficPolicy: Local
        annotations:
          service.beta.kubernetes.io/aws-load-balancer-cross-zone-load-balancing-enabled: "true"
          service.beta.kubernetes.io/aws-load-balancer-type: nlb
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: envoy
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  controllerName: gateway.envoyproxy.io/gatewayclass-controller
  parametersRef:
    group: gateway.envoyproxy.io
    kind: EnvoyProxy
    name: shared
    namespace: envoy-gateway-system
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shared-gateway
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  secretName: shared-gateway-tls
  dnsNames:
    - "*.acme.example"
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt-production
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: shared
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  gatewayClassName: envoy
  listeners:
    - name: http
      protocol: HTTP
      port: 80
      allowedRoutes:
        namespaces:
          from: All
    - name: https
      protocol: HTTPS
      port: 443
      allowedRoutes:
        namespaces:
          from: All
      tls:
        mode: Terminate
        certificateRefs:
          - group: ""
            kind: Secret
            name: shared-gateway-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: redirect-to-https
  namespace: envoy-gateway-system
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: shared-gateway
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: shared
      sectionName: http
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            statusCode: 301
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: argocd-server
  namespace: argocd
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: argocd-route
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  parentRefs:
    - name: shared
      namespace: envoy-gateway-system
      sectionName: https
      group: gateway.networking.k8s.io
      kind: Gateway
  hostnames:
    - argocd.acme.example
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      backendRefs:
        - group: ""
          kind: Service
          name: argocd-server
          port: 80
          weight: 1
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: controller-manager
  namespace: github-runner
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: actions-runner-controller-components
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: controller-manager
  data:
    - secretKey: github_token
      remoteRef:
        key: /swell/corp/runners/github-token
---
apiVersion: actions.summerwind.dev/v1alpha1
kind: RunnerDeployment
metadata:
  name: corp-runners
  namespace: github-runner
  annotations:
    argocd.argoproj.io/sync-wave: "1"
    argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: actions-runner-controller-components
spec:
  replicas: 2
  template:
    spec:
      organization: acme
      labels:
        - corp
      automountServiceAccountToken: false
      dockerEnabled: false
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: runners
  namespace: github-runner
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: actions-runner-controller-components
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  podSelector:
    matchLabels:
      runner-deployment-name: corp-runners
  policyTypes:
    - Ingress
    - Egress
  egress:
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kube-system
          podSelector:
            matchLabels:
              k8s-app: kube-dns
      ports:
        - protocol: UDP
          port: 53
        - protocol: TCP
          port: 53
    - to:
        - ipBlock:
            cidr: "0.0.0.0/0"
            except:
              - "10.0.0.0/8"
              - "100.64.0.0/10"
              - "169.254.0.0/16"
              - "172.16.0.0/12"
              - "192.168.0.0/16"
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: atlantis-secrets
  namespace: atlantis
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis-components
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  refreshInterval: "10m"
  secretStoreRef:
    kind: ClusterSecretStore
    name: aws-ssm
  target:
    name: atlantis-secrets
  data:
    - secretKey: ATLANTIS_GH_USER
      remoteRef:
        key: /swell/corp/atlantis/github-user
    - secretKey: ATLANTIS_GH_TOKEN
      remoteRef:
        key: /swell/corp/atlantis/github-token
    - secretKey: ATLANTIS_GH_WEBHOOK_SECRET
      remoteRef:
        key: /swell/corp/atlantis/webhook-secret
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: atlantis-settings
  namespace: atlantis
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis-components
  annotations:
    argocd.argoproj.io/sync-wave: "0"
data:
  AWS_REGION: eu-west-1
  ATLANTIS_REPO_CONFIG_JSON: '{"repos":[{"id":"/.*/","apply_requirements":["approved","mergeable"],"import_requirements":["approved","mergeable"]}]}'
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: atlantis
  namespace: atlantis
  labels:
    app.kubernetes.io/managed-by: swell
    swell.dev/cluster: corp
    swell.dev/component: atlantis-route
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  parentRefs:
    - name: shared
      namespace: envoy-gateway-system
      sectionName: https
      group: gateway.networking.k8s.io
      kind: Gateway
  hostnames:
    - atlantis.acme.example
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /events
      backendRefs:
        - group: ""
          kind: Service
          name: atlantis
          port: 80
          weight: 1
