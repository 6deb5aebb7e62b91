variable "load_balancer_arn" {}

resource "aws_security_group" "web" {
  description = "Web servers"
}

resource "aws_network_interface" "main" {
  subnet_id = "subnet-0123abcd"

  security_groups = [
    aws_security_group.web.id,
  ]
}

resource "aws_alb_target_group" "web" {
  name_prefix = "web-"
  port        = 80
  protocol    = "HTTP"
  vpc_id      = "vpc-0123abcd"
}

resource "aws_lb_listener" "web" {
  load_balancer_arn = var.load_balancer_arn

  default_action {
    type             = "forward"
    target_group_arn = aws_alb_target_group.web.arn
  }
}

resource "aws_launch_configuration" "web" {
  image_id      = "ami-0abc1234"
  instance_type = "t3.micro"
}

resource "aws_autoscaling_group" "web" {
  launch_configuration = aws_launch_configuration.web.name
  min_size             = 1
  max_size             = 2
}

resource "aws_key_pair" "admin" {
  key_name   = "admin"
  public_key = "ssh-ed25519 AAAA"
}

resource "aws_launch_configuration" "flag_spreads" {
  image_id      = "ami-0abc1234"
  instance_type = "t3.micro"
  key_name      = aws_key_pair.admin.key_name
}

resource "aws_autoscaling_group" "flag_spreads" {
  launch_configuration = aws_launch_configuration.flag_spreads.name
  min_size             = 1
  max_size             = 2
}
