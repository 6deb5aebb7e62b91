variable "enabled" {
  type = bool
}

locals {
  now   = timestamp()
  stamp = formatdate("YYYYMMDDhhmm", local.now)
}

resource "aws_sns_topic" "template" {
  name = "events-${substr(uuid(), 0, 8)}"
}

resource "aws_db_instance" "through_locals" {
  instance_class            = "db.t4g.micro"
  final_snapshot_identifier = "final-${local.stamp}"

  lifecycle {
    ignore_changes = [password]
  }
}

resource "aws_db_instance" "null_otherwise" {
  instance_class            = "db.t4g.micro"
  final_snapshot_identifier = var.enabled ? "final-${local.stamp}" : null
}

resource "aws_sns_topic" "two_arguments" {
  count = 2

  name         = uuid()
  display_name = local.stamp
}

resource "aws_ssm_parameter" "hashed_literal" {
  name  = "hashed_literal"
  type  = "SecureString"
  value = bcrypt("correct horse")
}
