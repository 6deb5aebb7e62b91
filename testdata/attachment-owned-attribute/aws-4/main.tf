terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 4.0"
    }
  }
}

variable "target_group" {
  type = string
}

resource "aws_autoscaling_group" "target_groups" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_autoscaling_attachment" "target_groups" {
  autoscaling_group_name = aws_autoscaling_group.target_groups.name
  lb_target_group_arn    = var.target_group
}

resource "aws_autoscaling_group" "balancers" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
}

resource "aws_autoscaling_attachment" "balancers" {
  autoscaling_group_name = aws_autoscaling_group.balancers.name
  elb                    = "public"
}
