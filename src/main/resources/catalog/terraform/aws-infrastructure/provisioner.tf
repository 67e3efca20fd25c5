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
