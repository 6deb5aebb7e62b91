locals {
  package = data.archive_file.app.output_path
}

data "archive_file" "app" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/app.zip"
}

data "archive_file" "each" {
  for_each = toset(["a", "b"])

  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/${each.key}.zip"
}

resource "aws_lambda_function" "indexed" {
  for_each = toset(["a", "b"])

  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = data.archive_file.each[each.key].output_path
}

resource "aws_lambda_function" "through_local" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = local.package
}

resource "aws_lambda_function" "repeats_the_path" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "${path.module}/app.zip"
}

resource "aws_lambda_layer_version" "replaced" {
  layer_name = "app"
  filename   = data.archive_file.app.output_path
}

resource "aws_lambda_function" "repeats_one_of_several_paths" {
  for_each = toset(["a", "b"])

  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "${path.module}/${each.key}.zip"
}
