resource "aws_db_instance" "main" {
  instance_class = "db.t4g.micro"
  engine         = "postgres"
  engine_version = "16.6"
}
