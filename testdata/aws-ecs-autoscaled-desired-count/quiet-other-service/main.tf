resource "aws_ecs_service" "app" {
  name          = "app"
  desired_count = 2
}

resource "aws_appautoscaling_target" "worker" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/main/${join("-", [aws_ecs_service.app.name, "worker"])}"
  min_capacity       = 1
  max_capacity       = 4
}

resource "aws_ecs_service" "blue" {
  name    = "app"
  cluster = "blue"
}

resource "aws_appautoscaling_target" "green" {
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/green/${aws_ecs_service.blue.name}"
  min_capacity       = 1
  max_capacity       = 4
}
