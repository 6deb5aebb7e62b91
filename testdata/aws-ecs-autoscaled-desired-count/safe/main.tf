variable "enabled" {}

resource "aws_ecs_service" "count_absent" {
  name    = "app"
  cluster = "main"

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

resource "aws_appautoscaling_policy" "count_absent" {
  name               = "count_absent"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.count_absent.service_namespace
  scalable_dimension = aws_appautoscaling_target.count_absent.scalable_dimension
  resource_id        = aws_appautoscaling_target.count_absent.resource_id

  target_tracking_scaling_policy_configuration {
    target_value = 70

    predefined_metric_specification {
      predefined_metric_type = "ECSServiceAverageCPUUtilization"
    }
  }
}

resource "aws_ecs_service" "same_condition" {
  count = var.enabled ? 1 : 0

  name    = "app"
  cluster = "main"
}

resource "aws_appautoscaling_target" "same_condition" {
  count = var.enabled ? 1 : 0

  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.same_condition[0].name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_appautoscaling_policy" "same_condition" {
  count = var.enabled ? 1 : 0

  name               = "same_condition"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.same_condition[0].service_namespace
  scalable_dimension = aws_appautoscaling_target.same_condition[0].scalable_dimension
  resource_id        = aws_appautoscaling_target.same_condition[0].resource_id

  target_tracking_scaling_policy_configuration {
    target_value = 70

    predefined_metric_specification {
      predefined_metric_type = "ECSServiceAverageCPUUtilization"
    }
  }
}
