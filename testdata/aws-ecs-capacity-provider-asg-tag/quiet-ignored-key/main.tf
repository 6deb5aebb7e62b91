provider "aws" {
  ignore_tags {
    keys = ["AmazonECSManaged"]
  }
}

resource "aws_autoscaling_group" "workers" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_ecs_capacity_provider" "workers" {
  name = "workers"

  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.workers.arn
  }
}
