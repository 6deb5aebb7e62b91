rule "aws-kms-key-arn" {
  summary = "A KMS key id or alias replaces the resource on every apply"
  message = "AWS reports the key's ARN here, so with a key id or an alias the apply fails or replaces the resource every time"
  advice  = "pass the key's `arn`, or the alias's `target_key_arn`"
  check   = true
  safety  = "safe"
  effect  = "none"

  resource = [
    "aws_db_instance",
    "aws_ebs_volume",
    "aws_ecr_repository",
    "aws_efs_file_system",
    "aws_instance",
    "aws_rds_cluster",
    "aws_redshift_cluster",
  ]

  writes = ["kms_key_id", "root_block_device.kms_key_id", "encryption_configuration.kms_key"]

  explanation = <<-EOT
    These services take several spellings of a key and always answer with its ARN. The provider
    compares the two, and a different key forces replacement, which loses the data. EBS, EFS and
    RDS refuse a bare id once its value is known, but accept an alias's ARN.

    The fix refers to the key's `arn` or the alias's `target_key_arn`. A literal alias has no fix.
    If an alias was pointed at another key after the resource was created, the replacement stays in
    the plan. Other arguments are left alone: some, such as `aws_kms_key_policy.key_id`, need the id,
    and an instance's `ebs_block_device` shows no diff.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/13761",
    "https://github.com/hashicorp/terraform-provider-aws/issues/25713",
    "https://github.com/hashicorp/terraform/pull/7842",
    "https://github.com/aquasecurity/tfsec/pull/1671",
  ]
}
