resource "aws_security_group" "only_egress_conflicts" {
  name_prefix = "web-"
  ingress     = []
  egress      = []
}

resource "aws_security_group_rule" "out" {
  security_group_id = aws_security_group.only_egress_conflicts.id
  type              = "egress"
  protocol          = "-1"
  from_port         = 0
  to_port           = 0
  self              = true
}
