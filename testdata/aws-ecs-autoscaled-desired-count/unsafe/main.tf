variable "enabled" {}

resource "aws_ecs_service" "sometimes_scaled" {
  name          = "app"
  desired_count = 2
}

resource "aws_appautoscaling_target" "sometimes_scaled" {
  count = var.enabled ? 1 : 0

  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.sometimes_scaled.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_ecs_service" "one_of_several" {
  for_each = toset(["api", "worker"])

  name          = each.key
  desired_count = 2
}

resource "aws_appautoscaling_target" "one_of_several" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.one_of_several["api"].name}"
  min_capacity       = 1
  max_capacity       = 10
}
