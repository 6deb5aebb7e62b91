locals {
  nat_id = aws_nat_gateway.main[0].id
}

resource "aws_nat_gateway" "main" {
  count = 2

  subnet_id = "subnet-0123abcd"
}

data "aws_nat_gateway" "shared" {
  subnet_id = "subnet-0123abcd"
}

resource "aws_route" "element" {
  count = 2

  route_table_id         = "rtb-0123abcd"
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = element(aws_nat_gateway.main[*].id, count.index)
}

resource "aws_route_table" "several" {
  vpc_id = "vpc-0123abcd"

  route {
    cidr_block = "10.1.0.0/16"
    gateway_id = "nat-0123abcd"
  }

  route {
    cidr_block = "10.2.0.0/16"
    gateway_id = "igw-0123abcd"
  }

  dynamic "route" {
    for_each = ["10.3.0.0/16"]

    content {
      cidr_block = route.value
      gateway_id = local.nat_id
    }
  }
}

resource "aws_default_route_table" "data_source" {
  default_route_table_id = "rtb-0123abcd"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = data.aws_nat_gateway.shared.id
  }
}
