resource "aws_launch_template" "node" {
  instance_type = "t3.large"
}

resource "aws_eks_node_group" "workers" {
  cluster_name  = "main"
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = ["subnet-0123abcd"]

  scaling_config {
    min_size     = 1
    max_size     = 10
    desired_size = 2
  }

  launch_template {
    id      = aws_launch_template.node.id
    version = "$Latest"
  }
}
