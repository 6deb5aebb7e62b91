variable "sizes" {}

resource "aws_eks_node_group" "workers" {
  cluster_name  = "main"
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = ["subnet-0123abcd"]

  scaling_config {
    min_size     = var.sizes.min
    max_size     = var.sizes.max
    desired_size = var.sizes.min
  }

  lifecycle {
    create_before_destroy = true
  }
}

resource "helm_release" "autoscaler" {
  name       = "autoscaler"
  repository = "https://kubernetes.github.io/autoscaler"
  chart      = "cluster-autoscaler"
}
