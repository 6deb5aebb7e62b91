variable "engine_version" {}
variable "upgrade" {}

resource "aws_db_instance" "postgres_major" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = "16"
}

resource "aws_db_instance" "postgres_9_major" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = "9.6"
}

resource "aws_db_instance" "mysql_major" {
  instance_class = "db.t4g.micro"
  engine         = "mysql"
  engine_version = "8.0"
}

resource "aws_db_instance" "upgrades_off" {
  instance_class             = "db.t4g.micro"
  engine                     = "postgres"
  engine_version             = "16.6"
  auto_minor_version_upgrade = false
}

resource "aws_db_instance" "upgrades_unknown" {
  instance_class             = "db.t4g.micro"
  engine                     = "postgres"
  engine_version             = "16.6"
  auto_minor_version_upgrade = var.upgrade
}

resource "aws_db_instance" "callers_version" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = var.engine_version
}

resource "aws_db_instance" "other_engine" {
  instance_class = "db.t3.small"
  engine         = "sqlserver-ex"
  engine_version = "15.00"
}

resource "aws_db_instance" "ignored" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = "16.6"

  lifecycle {
    ignore_changes = [engine_version]
  }
}

resource "aws_rds_cluster" "aurora" {
  engine         = "aurora-postgresql"
  engine_version = "16.6"
}
