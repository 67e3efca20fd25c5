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
