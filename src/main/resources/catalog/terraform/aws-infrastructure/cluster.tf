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
