variable "public" {}
variable "gateway_id" {}

resource "aws_nat_gateway" "main" {
  subnet_id = "subnet-0123abcd"
}

resource "aws_internet_gateway" "main" {}

resource "aws_route_table" "main" {
  vpc_id = "vpc-0123abcd"

  route {
    cidr_block = "10.0.0.0/16"
    gateway_id = "local"
  }

  route {
    cidr_block = "10.1.0.0/16"
    gateway_id = aws_internet_gateway.main.id
  }

  route {
    cidr_block = "10.2.0.0/16"
    gateway_id = var.public ? aws_internet_gateway.main.id : aws_nat_gateway.main.id
  }

  route {
    cidr_block = "10.3.0.0/16"
    gateway_id = var.gateway_id
  }

  route {
    cidr_block = "10.5.0.0/16"
    gateway_id = var.public ? var.gateway_id : aws_nat_gateway.main.id
  }
}
