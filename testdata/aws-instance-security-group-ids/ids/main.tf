locals {
  group_ids = [aws_security_group.web[0].id, "sg-0123abcd"]
}

resource "aws_security_group" "web" {
  count = 2
}

data "aws_security_group" "shared" {
  name = "shared"
}

resource "aws_instance" "data_source_and_literal" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = [data.aws_security_group.shared.id, "sg-0123abcd"] # both
}

resource "aws_instance" "splat" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  security_groups = aws_security_group.web[*].id
}

resource "aws_spot_instance_request" "through_local" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  security_groups = local.group_ids
}
