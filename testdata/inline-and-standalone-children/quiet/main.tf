variable "policy" {
  type = string
}

variable "enabled" {
  type = bool
}

resource "aws_route_table" "standalone_only" {
  vpc_id = "vpc-0123456789abcdef0"
}

resource "aws_route" "standalone_only" {
  route_table_id            = aws_route_table.standalone_only.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_route_table" "inline_only" {
  vpc_id = "vpc-0123456789abcdef0"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = "igw-0123456789abcdef0"
  }
}

resource "aws_route_table" "ignored" {
  vpc_id = "vpc-0123456789abcdef0"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = "igw-0123456789abcdef0"
  }

  lifecycle {
    ignore_changes = [route]
  }
}

resource "aws_route" "ignored" {
  route_table_id            = aws_route_table.ignored.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_route_table" "either_form" {
  vpc_id = "vpc-0123456789abcdef0"

  dynamic "route" {
    for_each = var.enabled ? [1] : []

    content {
      cidr_block = "0.0.0.0/0"
      gateway_id = "igw-0123456789abcdef0"
    }
  }
}

resource "aws_route" "either_form" {
  count = var.enabled ? 0 : 1

  route_table_id            = aws_route_table.either_form.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_route_table" "child_switched_off" {
  vpc_id = "vpc-0123456789abcdef0"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = "igw-0123456789abcdef0"
  }
}

resource "aws_route" "child_switched_off" {
  count = 0

  route_table_id            = aws_route_table.child_switched_off.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_iam_role" "unset" {
  assume_role_policy  = var.policy
  managed_policy_arns = null
}

resource "aws_iam_role_policy_attachment" "unset" {
  role       = aws_iam_role.unset.name
  policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
}
