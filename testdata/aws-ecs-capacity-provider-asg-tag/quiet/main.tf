variable "tags" {
  type = map(string)
}

locals {
  key = "AmazonECSManaged"
}

resource "aws_autoscaling_group" "no_provider" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_autoscaling_group" "tagged" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  tag {
    key                 = "Name"
    value               = "web"
    propagate_at_launch = true
  }

  tag {
    key                 = local.key
    value               = true
    propagate_at_launch = true
  }
}

resource "aws_ecs_capacity_provider" "tagged" {
  name = "tagged"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.tagged.arn
  }
}

resource "aws_autoscaling_group" "unknown_keys" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  dynamic "tag" {
    for_each = var.tags

    content {
      key                 = tag.key
      value               = tag.value
      propagate_at_launch = true
    }
  }
}

resource "aws_ecs_capacity_provider" "unknown_keys" {
  name = "unknown_keys"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.unknown_keys.arn
  }
}

resource "aws_autoscaling_group" "tagged_dynamically" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  dynamic "tag" {
    for_each = { AmazonECSManaged = "" }

    content {
      key                 = tag.key
      value               = tag.value
      propagate_at_launch = true
    }
  }
}

resource "aws_ecs_capacity_provider" "tagged_dynamically" {
  name = "tagged_dynamically"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.tagged_dynamically.arn
  }
}

resource "aws_autoscaling_group" "ignored" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  lifecycle {
    ignore_changes = [tag]
  }
}

resource "aws_ecs_capacity_provider" "ignored" {
  name = "ignored"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.ignored.arn
  }
}
