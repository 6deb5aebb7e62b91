variable "controller" {}

resource "aws_ecs_service" "rolling" {
  name = "app"

  deployment_controller {
    type = "ECS"
  }
}

resource "aws_ecs_service" "callers_choice" {
  name = "app"

  deployment_controller {
    type = var.controller
  }
}

resource "aws_ecs_service" "ignored" {
  name = "app"

  deployment_controller {
    type = "CODE_DEPLOY"
  }

  lifecycle {
    ignore_changes = [load_balancer, task_definition]
  }
}
