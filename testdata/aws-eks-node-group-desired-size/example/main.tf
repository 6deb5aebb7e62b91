resource "aws_eks_node_group" "workers" {
  cluster_name  = "main"
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = ["subnet-0123abcd"]

  scaling_config {
    min_size     = 1
    max_size     = 10
    desired_size = 2
  }

  tags = {
    "k8s.io/cluster-autoscaler/enabled" = "true"
  }
}
