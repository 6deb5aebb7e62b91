resource "aws_ecs_service" "app" {
  name            = "app"
  task_definition = "app:1"

  deployment_controller {
    type = "CODE_DEPLOY"
  }

  load_balancer {
    target_group_arn = "arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/blue/0123abcd"
    container_name   = "app"
    container_port   = 8080
  }
}
