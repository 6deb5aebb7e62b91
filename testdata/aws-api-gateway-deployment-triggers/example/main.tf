resource "aws_api_gateway_rest_api" "api" {
  name = "api"
  body = jsonencode({ openapi = "3.0.1", paths = {} })
}

resource "aws_api_gateway_deployment" "api" {
  rest_api_id = aws_api_gateway_rest_api.api.id
}
