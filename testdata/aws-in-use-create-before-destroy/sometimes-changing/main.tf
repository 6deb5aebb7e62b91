resource "aws_security_group" "daily" {
  name = "web-${formatdate("YYYYMMDD", timestamp())}"
}

resource "aws_security_group" "fixed_in_production" {
  name = terraform.workspace == "prod" ? "web" : "web-${uuid()}"
}

resource "aws_network_interface" "main" {
  subnet_id       = "subnet-0123abcd"
  security_groups = [aws_security_group.daily.id, aws_security_group.fixed_in_production.id]
}
