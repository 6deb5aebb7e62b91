variable "key_arn" {}

resource "aws_kms_key" "main" {
  count = 1
}

resource "aws_kms_alias" "main" {
  name          = "alias/main"
  target_key_id = aws_kms_key.main[0].key_id
}

data "aws_kms_alias" "shared" {
  name = "alias/shared"
}

data "aws_kms_key" "shared" {
  key_id = "alias/shared"
}

resource "aws_instance" "dynamic_device" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  dynamic "ebs_block_device" {
    for_each = ["/dev/sdf"]

    content {
      device_name = ebs_block_device.value
      kms_key_id  = aws_kms_key.main[0].id
    }
  }
}

resource "aws_ebs_volume" "key_looked_up_by_alias" {
  availability_zone = "eu-west-1a"
  size              = 10
  kms_key_id        = data.aws_kms_key.shared.key_id
}

resource "aws_efs_file_system" "alias_arn" {
  kms_key_id = aws_kms_alias.main.arn
}

resource "aws_db_instance" "alias_data_source" {
  instance_class = "db.t4g.micro"
  kms_key_id     = data.aws_kms_alias.shared.target_key_id
}

resource "aws_rds_cluster" "one_branch" {
  engine     = "aurora-mysql"
  kms_key_id = var.key_arn != null ? var.key_arn : aws_kms_alias.main.arn
}

resource "aws_redshift_cluster" "splat" {
  cluster_identifier = "main"
  node_type          = "ra3.large"
  kms_key_id         = one(aws_kms_key.main[*].key_id)
}

resource "aws_ecr_repository" "alias_name" {
  name = "app"

  encryption_configuration {
    encryption_type = "KMS"
    kms_key         = aws_kms_alias.main.name
  }
}
