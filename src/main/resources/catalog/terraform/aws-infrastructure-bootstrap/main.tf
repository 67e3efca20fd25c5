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
