variable "blue_green" {}

resource "aws_ecs_service" "half_ignored" {
  name            = "app"
  task_definition = "app:1"

  deployment_controller {
    type = "CODE_DEPLOY"
  }

  load_balancer {
    container_name = "app"
    container_port = 8080
  }

  lifecycle {
    ignore_changes = [task_definition]
  }
}

resource "aws_ecs_service" "conditional_type" {
  name            = "app"
  task_definition = "app:1"

  deployment_controller {
    type = var.blue_green ? "CODE_DEPLOY" : "ECS"
  }
}

resource "aws_ecs_service" "conditional_block" {
  name            = "app"
  task_definition = "app:1"

  dynamic "deployment_controller" {
    for_each = var.blue_green ? [1] : []

    content {
      type = "CODE_DEPLOY"
    }
  }
}
