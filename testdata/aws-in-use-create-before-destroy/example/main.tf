resource "aws_db_parameter_group" "main" {
  name_prefix = "main-"
  family      = "postgres16"
}

resource "aws_db_instance" "main" {
  instance_class       = "db.t4g.micro"
  parameter_group_name = aws_db_parameter_group.main.name
}
