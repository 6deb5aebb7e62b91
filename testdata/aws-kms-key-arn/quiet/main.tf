resource "aws_kms_key" "main" {}

data "aws_kms_key" "by_arn" {
  key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-44cd-86ef-1234567890ab"
}

resource "aws_kms_alias" "takes_an_id" {
  name          = "alias/main"
  target_key_id = aws_kms_key.main.key_id
}

resource "aws_kms_key_policy" "takes_an_id" {
  key_id = aws_kms_key.main.id
  policy = "{}"
}

resource "aws_efs_file_system" "key_arn" {
  kms_key_id = aws_kms_key.main.arn
}

resource "aws_efs_file_system" "target_key_arn" {
  kms_key_id = aws_kms_alias.takes_an_id.target_key_arn
}

resource "aws_efs_file_system" "arn_built_from_id" {
  kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/${aws_kms_key.main.key_id}"
}

resource "aws_efs_file_system" "arn_formatted_from_id" {
  kms_key_id = format("arn:aws:kms:eu-west-1:111122223333:key/%s", aws_kms_key.main.key_id)
}

# The data source's key_id repeats whatever it was given.
resource "aws_efs_file_system" "key_looked_up_by_arn" {
  kms_key_id = data.aws_kms_key.by_arn.key_id
}

resource "aws_efs_file_system" "ignored" {
  kms_key_id = aws_kms_alias.takes_an_id.arn

  lifecycle {
    ignore_changes = [kms_key_id]
  }
}

resource "aws_instance" "device_ignored" {
  ami           = "ami-0abc1234"
  instance_type = "t3.micro"

  root_block_device {
    kms_key_id = aws_kms_key.main.key_id
  }

  lifecycle {
    ignore_changes = [root_block_device[0].kms_key_id]
  }
}
