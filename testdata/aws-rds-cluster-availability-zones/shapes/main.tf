variable "zones" {
  default = ["eu-west-1a", "eu-west-1b"]
}

variable "region" {}

locals {
  zones = ["${var.region}a"]
}

data "aws_availability_zones" "all" {}

resource "aws_rds_cluster" "through_local" {
  engine             = "aurora-mysql"
  availability_zones = local.zones

  lifecycle {
    prevent_destroy = true
  }
}

resource "aws_rds_cluster" "sliced" {
  engine             = "aurora-mysql"
  availability_zones = slice(data.aws_availability_zones.all.names, 0, 2)
}

resource "aws_rds_cluster" "short_default" {
  engine             = "aurora-mysql"
  availability_zones = var.zones
}
