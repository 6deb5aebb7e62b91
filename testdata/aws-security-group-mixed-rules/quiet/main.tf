resource "aws_security_group" "inline_egress" {
  egress {
    protocol  = "-1"
    from_port = 0
    to_port   = 0
    self      = true
  }
}

resource "aws_security_group" "only_a_source" {
  ingress {
    protocol  = "-1"
    from_port = 0
    to_port   = 0
    self      = true
  }
}

resource "aws_security_group_rule" "other_direction" {
  security_group_id        = aws_security_group.inline_egress.id
  source_security_group_id = aws_security_group.only_a_source.id
  type                     = "ingress"
  protocol                 = "tcp"
  from_port                = 443
  to_port                  = 443
}

resource "aws_security_group" "ignored" {
  ingress = []
  egress  = null

  lifecycle {
    ignore_changes = [ingress]
  }
}

resource "aws_vpc_security_group_ingress_rule" "ignored" {
  security_group_id = aws_security_group.ignored.id
  ip_protocol       = "-1"
  cidr_ipv4         = "10.0.0.0/8"
}

resource "aws_vpc_security_group_egress_rule" "null_inline" {
  security_group_id = aws_security_group.ignored.id
  ip_protocol       = "-1"
  cidr_ipv4         = "10.0.0.0/8"
}
