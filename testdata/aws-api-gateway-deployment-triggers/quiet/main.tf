variable "body" {}

resource "aws_api_gateway_rest_api" "api" {
  name = "api"
  body = var.body
}

resource "aws_api_gateway_rest_api" "defined_elsewhere" {
  name = "api"
}

resource "aws_api_gateway_deployment" "triggers" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  triggers    = { body = sha1(var.body) }
}

resource "aws_api_gateway_deployment" "variables" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  variables   = { body = sha1(var.body) }
}

resource "aws_api_gateway_deployment" "replaced" {
  rest_api_id = aws_api_gateway_rest_api.api.id

  lifecycle {
    replace_triggered_by = [aws_api_gateway_rest_api.api]
  }
}

resource "aws_api_gateway_deployment" "defined_elsewhere" {
  rest_api_id = aws_api_gateway_rest_api.defined_elsewhere.id
}

resource "aws_apigatewayv2_deployment" "v2" {
  api_id = "a1b2c3d4e5"
}
