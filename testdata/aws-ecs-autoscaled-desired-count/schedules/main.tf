resource "aws_ecs_service" "daily" {
  name    = "daily"
  cluster = "main"
}

resource "aws_appautoscaling_target" "daily" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.daily.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_appautoscaling_scheduled_action" "daily" {
  name               = "daily"
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = aws_appautoscaling_target.daily.resource_id
  schedule           = "cron(0 6 * * ? *)"

  scalable_target_action {
    min_capacity = 4
  }
}

resource "aws_ecs_service" "once" {
  name    = "once"
  cluster = "main"
}

resource "aws_appautoscaling_target" "once" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.once.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_appautoscaling_scheduled_action" "once" {
  name               = "once"
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = aws_appautoscaling_target.once.resource_id
  schedule           = "at(2020-01-01T00:00:00)"

  scalable_target_action {
    min_capacity = 4
  }
}

resource "aws_ecs_service" "other_region" {
  name    = "other_region"
  cluster = "main"
}

resource "aws_appautoscaling_target" "other_region" {
  region             = "us-east-2"
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.other_region.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_appautoscaling_scheduled_action" "other_region" {
  region             = "us-east-2"
  name               = "other_region"
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = aws_appautoscaling_target.other_region.resource_id
  schedule           = "cron(0 6 * * ? *)"

  scalable_target_action {
    min_capacity = 4
  }
}
