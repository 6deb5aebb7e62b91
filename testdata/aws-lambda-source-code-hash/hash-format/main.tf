terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 5.40.0"
    }
  }
}

data "archive_file" "app" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/app.zip"
}

resource "aws_lambda_function" "hex_digest" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename         = data.archive_file.app.output_path
  source_code_hash = data.archive_file.app.output_sha
}

resource "aws_lambda_function" "other_function" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename         = data.archive_file.app.output_path
  source_code_hash = filemd5(data.archive_file.app.output_path)
}
