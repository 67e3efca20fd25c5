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
