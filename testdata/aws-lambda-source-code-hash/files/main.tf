variable "package" {}

variable "optional_package" {
  default = ""
}

resource "aws_lambda_function" "literal" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = "${path.module}/app.zip"
}

resource "aws_lambda_function" "variable" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = var.package
}

resource "aws_lambda_function" "may_be_empty" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  runtime       = "python3.12"
  handler       = "app.handle"

  filename = var.optional_package
}
