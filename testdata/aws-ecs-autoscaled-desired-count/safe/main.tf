variable "enabled" {}

resource "aws_ecs_service" "count_absent" {
  name = "app"

  lifecycle {
    ignore_changes = [task_definition]
  }
}

resource "aws_appautoscaling_target" "count_absent" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.count_absent.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_ecs_service" "same_condition" {
  count = var.enabled ? 1 : 0

  name          = "app"
  desired_count = 2
}

resource "aws_appautoscaling_target" "same_condition" {
  count = var.enabled ? 1 : 0

  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.same_condition[0].name}"
  min_capacity       = 1
  max_capacity       = 10
}
