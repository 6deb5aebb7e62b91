variable "target_group" {
  type = string
}

resource "aws_route53_zone" "associated" {
  name = "internal.example.com"

  vpc {
    vpc_id = "vpc-0123456789abcdef0"
  }
}

resource "aws_route53_zone_association" "associated" {
  zone_id = aws_route53_zone.associated.zone_id
  vpc_id  = "vpc-0fedcba9876543210"
}

resource "aws_route53_zone" "authorised" {
  name = "internal.example.com"

  vpc {
    vpc_id = "vpc-0123456789abcdef0"
  }
}

resource "aws_route53_vpc_association_authorization" "authorised" {
  zone_id = aws_route53_zone.authorised.zone_id
  vpc_id  = "vpc-0fedcba9876543210"
}

resource "aws_autoscaling_group" "inline_target_groups" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
  target_group_arns    = []
}

resource "aws_autoscaling_attachment" "inline_target_groups" {
  autoscaling_group_name = aws_autoscaling_group.inline_target_groups.name
  lb_target_group_arn    = var.target_group
}

resource "aws_autoscaling_group" "inline_balancers" {
  min_size             = 1
  max_size             = 4
  launch_configuration = "web"
  load_balancers       = ["internal"]
}

resource "aws_autoscaling_attachment" "inline_balancers" {
  autoscaling_group_name = aws_autoscaling_group.inline_balancers.name
  elb                    = "public"
}
