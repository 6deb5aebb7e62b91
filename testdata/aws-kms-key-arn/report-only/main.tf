locals {
  key = aws_kms_key.main.key_id
}

resource "aws_kms_key" "main" {}

resource "aws_efs_file_system" "shared_local" {
  kms_key_id = local.key
}

resource "aws_efs_file_system" "literal_alias" {
  kms_key_id = "arn:aws:kms:eu-west-1:111122223333:alias/files"
}
