resource "aws_nat_gateway" "main" {
  connectivity_type = "private"
  subnet_id         = "subnet-0123abcd"
}

resource "aws_route_table" "private" {
  vpc_id = "vpc-0123abcd"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_nat_gateway.main.id
  }
}
