variable "enabled" {}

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

resource "aws_autoscaling_group" "scheduled_once" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

resource "aws_autoscaling_schedule" "launch" {
  scheduled_action_name  = "launch"
  autoscaling_group_name = aws_autoscaling_group.scheduled_once.name
  start_time             = "2030-01-01T00:00:00Z"
  min_size               = 1
  max_size               = 10
  desired_capacity       = 8
}
