resource "aws_rds_cluster" "main" {
  engine             = "aurora-postgresql"
  availability_zones = ["eu-west-1a", "eu-west-1b"]
}
