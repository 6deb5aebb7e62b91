variable "ami" {}

locals {
  image = data.aws_ami.debian[0].image_id
}

data "aws_ami" "debian" {
  count = 1

  most_recent = "true"
  owners      = ["amazon"]

  filter {
    name   = "name"
    values = ["debian-12-amd64-*"]
  }
}

resource "aws_instance" "through_local" {
  ami           = local.image
  instance_type = "t3.micro"

  lifecycle {
    ignore_changes = [user_data]
  }
}

resource "aws_instance" "fallback" {
  ami           = coalesce(var.ami, data.aws_ami.debian[0].id)
  instance_type = "t3.micro"
}
