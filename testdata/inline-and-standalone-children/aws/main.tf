variable "policy" {
  type = string
}

variable "enabled" {
  type = bool
}

resource "aws_route_table" "emptied" {
  vpc_id = "vpc-0123456789abcdef0"
  route  = []
}

resource "aws_route" "emptied" {
  route_table_id            = aws_route_table.emptied.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_route_table" "counted" {
  count = 2

  vpc_id = "vpc-0123456789abcdef0"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = "igw-0123456789abcdef0"
  }
}

resource "aws_route" "counted" {
  count = 2

  route_table_id            = aws_route_table.counted[count.index].id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_route_table" "optional_child" {
  vpc_id = "vpc-0123456789abcdef0"

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = "igw-0123456789abcdef0"
  }
}

resource "aws_route" "optional_child" {
  count = var.enabled ? 1 : 0

  route_table_id            = aws_route_table.optional_child.id
  destination_cidr_block    = "10.1.0.0/16"
  vpc_peering_connection_id = "pcx-0123456789abcdef0"
}

resource "aws_iam_role" "app" {
  assume_role_policy  = var.policy
  managed_policy_arns = ["arn:aws:iam::aws:policy/ReadOnlyAccess"]
}

resource "aws_iam_role_policy_attachment" "app" {
  role       = aws_iam_role.app.name
  policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
}

resource "aws_instance" "db" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.micro"

  ebs_block_device {
    device_name = "/dev/sdf"
    volume_size = 20
  }
}

resource "aws_volume_attachment" "db" {
  device_name = "/dev/sdg"
  volume_id   = "vol-0123456789abcdef0"
  instance_id = aws_instance.db.id
}
