resource "aws_ecs_service" "no_target" {
  name          = "app"
  desired_count = 2
}

resource "aws_ecs_service" "daemon" {
  name                = "app"
  scheduling_strategy = "DAEMON"
}

resource "aws_appautoscaling_target" "daemon" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.daemon.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_ecs_service" "ignored" {
  name          = "app"
  desired_count = 2

  lifecycle {
    ignore_changes = [desired_count]
  }
}

resource "aws_appautoscaling_target" "ignored" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.ignored.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_ecs_service" "fixed_size" {
  name          = "app"
  desired_count = 1
}

resource "aws_appautoscaling_target" "fixed_size" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.fixed_size.name}"
  min_capacity       = 1
  max_capacity       = 1
}
