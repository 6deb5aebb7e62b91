resource "aws_autoscaling_group" "web" {
  name                 = "web"
  launch_configuration = "web"
  min_size             = 1
  max_size             = 10
  desired_capacity     = 2
}

# Scales the other group, "web-workers". Nothing scales "web".
resource "aws_autoscaling_policy" "workers" {
  name                   = "grow"
  autoscaling_group_name = "${aws_autoscaling_group.web.name}-workers"
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
}
