variable "bodies" {
  type = map(string)
}

variable "api_id" {}

resource "aws_api_gateway_rest_api" "each" {
  for_each = var.bodies

  name = each.key
  body = each.value
}

resource "aws_api_gateway_deployment" "indexed" {
  for_each = var.bodies

  rest_api_id = aws_api_gateway_rest_api.each[each.key].id

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_api_gateway_deployment" "destroyed_first" {
  rest_api_id = aws_api_gateway_rest_api.each["main"].id

  lifecycle {
    create_before_destroy = false
  }
}

resource "aws_api_gateway_resource" "callers_api" {
  rest_api_id = var.api_id
  parent_id   = "f6g7h8"
  path_part   = "items"
}

resource "aws_api_gateway_deployment" "callers_api" {
  rest_api_id = var.api_id
}
