resource "aws_launch_template" "web" {}

resource "aws_autoscaling_group" "no_refresh" {
  min_size = 1
  max_size = 2

  launch_template {
    id      = aws_launch_template.web.id
    version = "$Latest"
  }
}

resource "aws_autoscaling_group" "managed_elsewhere" {
  min_size = 1
  max_size = 2

  launch_template {
    id      = "lt-0123abcd"
    version = "$Latest"
  }

  instance_refresh {
    strategy = "Rolling"
  }
}

resource "aws_eks_node_group" "numbered" {
  cluster_name  = "main"
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = ["subnet-0123abcd"]

  scaling_config {
    min_size     = 1
    max_size     = 10
    desired_size = 2
  }

  launch_template {
    id      = aws_launch_template.web.id
    version = aws_launch_template.web.latest_version
  }
}

resource "aws_eks_node_group" "ignored" {
  cluster_name  = "main"
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = ["subnet-0123abcd"]

  scaling_config {
    min_size     = 1
    max_size     = 10
    desired_size = 2
  }

  launch_template {
    id      = aws_launch_template.web.id
    version = "$Latest"
  }

  lifecycle {
    ignore_changes = [launch_template[0].version]
  }
}
