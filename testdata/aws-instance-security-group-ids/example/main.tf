resource "aws_security_group" "web" {
  name_prefix = "web-"
}

resource "aws_instance" "web" {
  ami             = "ami-0abc1234"
  instance_type   = "t3.micro"
  security_groups = [aws_security_group.web.id]
}
