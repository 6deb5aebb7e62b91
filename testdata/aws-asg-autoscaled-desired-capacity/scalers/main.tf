variable "sizes" {}

resource "aws_autoscaling_group" "scheduled" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_autoscaling_schedule" "night" {
  scheduled_action_name  = "night"
  autoscaling_group_name = aws_autoscaling_group.scheduled.id
  recurrence             = "0 20 * * *"
  min_size               = 1
  max_size               = 10
  desired_capacity       = 1
}

resource "aws_autoscaling_group" "ecs" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_ecs_capacity_provider" "ecs" {
  name = "main"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.ecs.arn

    managed_scaling {
      status = "ENABLED"
    }
  }
}

resource "aws_autoscaling_group" "callers_sizes" {
  launch_configuration = "web"
  min_size             = var.sizes.min
  max_size             = var.sizes.max
  desired_capacity     = var.sizes.desired
}

resource "aws_autoscaling_policy" "callers_sizes" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.callers_sizes.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}
