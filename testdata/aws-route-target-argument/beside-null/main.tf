resource "aws_nat_gateway" "main" {
  connectivity_type = "private"
  subnet_id         = "subnet-0123abcd"
}

resource "aws_route" "out" {
  route_table_id         = "rtb-0123abcd"
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_nat_gateway.main.id
  nat_gateway_id         = null
}
