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
