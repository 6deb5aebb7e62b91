terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 5.0"
    }
  }
}

variable "body" {}

resource "aws_api_gateway_rest_api" "api" {
  name = "api"
  body = var.body
}

resource "aws_api_gateway_deployment" "api" {
  rest_api_id       = aws_api_gateway_rest_api.api.id
  stage_name        = "live"
  stage_description = sha1(var.body)
}
