variable "groups" {}

resource "aws_instance" "opaque_in_subnet" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"
  subnet_id     = "subnet-0123abcd"

  security_groups = var.groups
}

resource "aws_instance" "already_ignored" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  security_groups = ["sg-0123abcd"]

  lifecycle {
    ignore_changes = [security_groups]
  }
}
