variable "app_version" {}

data "archive_file" "app" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/app.zip"
}

data "archive_file" "placeholder" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/placeholder.zip"
}

resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make"
  }
}

resource "aws_lambda_function" "any_format_is_fine_now" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename         = data.archive_file.app.output_path
  source_code_hash = data.archive_file.app.output_sha
}

resource "aws_lambda_function" "code_sha256" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename    = data.archive_file.app.output_path
  code_sha256 = data.archive_file.app.output_base64sha256
}

resource "aws_lambda_function" "filename_ignored" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "app.zip"

  lifecycle {
    ignore_changes = [filename]
  }
}

resource "aws_lambda_function" "hash_ignored" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "app.zip"

  lifecycle {
    ignore_changes = [source_code_hash]
  }
}

resource "aws_lambda_function" "overwritten_by_a_pipeline" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = data.archive_file.placeholder.output_path
}

resource "aws_lambda_function" "hash_in_name" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "app-${data.archive_file.app.output_md5}.zip"
}

resource "aws_lambda_function" "version_in_name" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "app-${var.app_version}.zip"
}

resource "aws_lambda_function" "literal_version_in_name" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "app-1.4.2.zip"
}

resource "aws_lambda_function" "built_during_apply" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename   = "build.zip"
  depends_on = [terraform_data.build]
}

resource "aws_lambda_function" "from_s3" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  s3_bucket = "packages"
  s3_key    = "app.zip"
}

variable "optional_package" {
  default = null
}

resource "aws_lambda_function" "null_by_default" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = var.optional_package
}
