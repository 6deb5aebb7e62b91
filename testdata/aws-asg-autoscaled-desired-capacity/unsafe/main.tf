variable "enabled" {}
variable "sizes" {}

resource "aws_autoscaling_group" "sometimes_scaled" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_autoscaling_policy" "sometimes_scaled" {
  count = var.enabled ? 1 : 0

  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.sometimes_scaled.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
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
