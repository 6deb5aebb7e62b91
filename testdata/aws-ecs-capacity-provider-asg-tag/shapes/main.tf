variable "enabled" {
  type = bool
}

resource "aws_autoscaling_group" "other_tags" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  tag {
    key                 = "Name"
    value               = "web"
    propagate_at_launch = true
  }

  lifecycle {
    ignore_changes = [desired_capacity]
  }
}

resource "aws_ecs_capacity_provider" "other_tags" {
  name = "other_tags"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.other_tags.arn
  }
}

resource "aws_autoscaling_group" "refreshes_on_tags" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  instance_refresh {
    strategy = "Rolling"
    triggers = ["tag"]
  }
}

resource "aws_ecs_capacity_provider" "refreshes_on_tags" {
  name = "refreshes_on_tags"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.refreshes_on_tags.arn
  }
}

resource "aws_autoscaling_group" "refreshes_on_template" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"

  instance_refresh {
    strategy = "Rolling"
  }
}

resource "aws_ecs_capacity_provider" "refreshes_on_template" {
  name = "refreshes_on_template"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.refreshes_on_template.arn
  }
}

resource "aws_autoscaling_group" "optional_provider" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_ecs_capacity_provider" "optional_provider" {
  count = var.enabled ? 1 : 0

  name = "optional_provider"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.optional_provider.arn
  }
}
