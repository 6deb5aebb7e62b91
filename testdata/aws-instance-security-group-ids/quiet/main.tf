variable "groups" {}

resource "aws_security_group" "web" {
  name = "web"
}

resource "aws_instance" "names" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  subnet_id       = "subnet-0123abcd"
  security_groups = [aws_security_group.web.name, "default"]
}

resource "aws_instance" "name_and_id" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = [aws_security_group.web.id, "default"]
}

resource "aws_instance" "opaque_without_subnet" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = var.groups
}

resource "aws_instance" "empty" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  subnet_id       = "subnet-0123abcd"
  security_groups = []
}

resource "aws_instance" "both_arguments" {
  ami                    = "ami-0abc1234"
  instance_type          = "t3.micro"
  security_groups        = [aws_security_group.web.id]
  vpc_security_group_ids = [aws_security_group.web.id]
}

resource "aws_instance" "everything_ignored" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = [aws_security_group.web.id]

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_launch_configuration" "takes_ids" {
  image_id        = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = [aws_security_group.web.id]
}

resource "aws_network_interface" "takes_ids" {
  subnet_id       = "subnet-0123abcd"
  security_groups = [aws_security_group.web.id]
}
