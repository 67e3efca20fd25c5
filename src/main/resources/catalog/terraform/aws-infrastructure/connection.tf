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
