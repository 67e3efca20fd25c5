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
