variable "zones" {}

resource "aws_rds_cluster" "three" {
  engine             = "aurora-mysql"
  availability_zones = ["eu-west-1a", "eu-west-1b", "eu-west-1c"]
}

resource "aws_rds_cluster" "absent" {
  engine = "aurora-mysql"
}

resource "aws_rds_cluster" "empty" {
  engine             = "aurora-mysql"
  availability_zones = []
}

resource "aws_rds_cluster" "callers_choice" {
  engine             = "aurora-mysql"
  availability_zones = var.zones
}

resource "aws_rds_cluster" "ignored" {
  engine             = "aurora-mysql"
  availability_zones = ["eu-west-1a"]

  lifecycle {
    ignore_changes = [availability_zones]
  }
}
