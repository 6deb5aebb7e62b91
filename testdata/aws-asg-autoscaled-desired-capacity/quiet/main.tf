variable "size" {}

variable "desired" {
  default = null
}

resource "aws_autoscaling_group" "unscaled" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_autoscaling_group" "absent" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
}

resource "aws_autoscaling_policy" "absent" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.absent.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}

resource "aws_autoscaling_group" "null_by_default" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = var.desired
}

resource "aws_autoscaling_policy" "null_by_default" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.null_by_default.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}

resource "aws_autoscaling_group" "fixed" {
  launch_configuration = "web"
  min_size             = var.size
  max_size             = var.size
  desired_capacity     = var.size
}

resource "aws_autoscaling_policy" "fixed" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.fixed.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}

resource "aws_autoscaling_group" "policy_disabled" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_autoscaling_policy" "policy_disabled" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.policy_disabled.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
  enabled                = false
}

resource "aws_autoscaling_group" "unmanaged" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_ecs_capacity_provider" "unmanaged" {
  name = "main"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.unmanaged.arn

    managed_scaling {
      status = "DISABLED"
    }
  }
}
