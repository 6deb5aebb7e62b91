resource "aws_ecs_service" "app" {
  name            = "app"
  task_definition = "app:1"
  desired_count   = 2
}

resource "aws_appautoscaling_target" "app" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${aws_ecs_service.app.name}"
  min_capacity       = 1
  max_capacity       = 10
}
