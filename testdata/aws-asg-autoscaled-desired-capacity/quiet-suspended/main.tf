resource "aws_autoscaling_group" "web" {
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
  suspended_processes  = ["AlarmNotification"]
}

resource "aws_autoscaling_policy" "web" {
  name                   = "grow"
  autoscaling_group_name = aws_autoscaling_group.web.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}
