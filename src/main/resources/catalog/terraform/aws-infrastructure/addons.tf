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
