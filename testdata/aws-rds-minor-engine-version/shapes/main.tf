locals {
  postgres_version = "15.4"
}

resource "aws_db_instance" "mysql" {
  instance_class             = "db.t4g.micro"
  engine                     = "mysql"
  engine_version             = "8.0.35"
  auto_minor_version_upgrade = true
}

resource "aws_db_instance" "shared_local" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = local.postgres_version
}
