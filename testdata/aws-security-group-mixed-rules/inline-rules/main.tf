locals {
  block_id = aws_security_group.block.id
}

resource "aws_security_group" "block" {
  ingress {
    protocol  = "tcp"
    from_port = 22
    to_port   = 22
    self      = true
  }
}

resource "aws_security_group_rule" "through_local" {
  security_group_id = local.block_id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443
  self              = true
}

resource "aws_security_group" "dynamic" {
  count = 1

  dynamic "egress" {
    for_each = [80, 443]

    content {
      protocol  = "tcp"
      from_port = egress.value
      to_port   = egress.value
      self      = true
    }
  }
}

resource "aws_vpc_security_group_egress_rule" "indexed" {
  security_group_id = aws_security_group.dynamic[0].id
  ip_protocol       = "-1"
  cidr_ipv4         = "10.0.0.0/8"
}
