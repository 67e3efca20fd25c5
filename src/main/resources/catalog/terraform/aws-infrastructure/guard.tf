# Workspaces apply without review, and an edit such as a new vpc_cidr would replace the cluster. This fails that
# plan. It is a file of its own because prevent_destroy takes no variable: the input allowDestroy leaves it out.
resource "terraform_data" "set_allowDestroy_to_replace_the_cluster" {
  triggers_replace = [aws_vpc.this.id, aws_subnet.private[*].id, aws_eks_cluster.this.arn]

  lifecycle {
    prevent_destroy = true
  }
}
