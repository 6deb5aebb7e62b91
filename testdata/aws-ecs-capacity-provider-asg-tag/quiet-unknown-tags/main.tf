variable "tags" { type = map(string) }

resource "aws_autoscaling_group" "hosts" {
  launch_configuration = "hosts"
  min_size             = 0
  max_size             = 4

  dynamic "tag" {
    for_each = var.tags
    content {
      key                 = tag.key
      value               = tag.value
      propagate_at_launch = true
    }
  }
}

resource "aws_ecs_capacity_provider" "hosts" {
  name = "hosts"
  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.hosts.arn
  }
}
