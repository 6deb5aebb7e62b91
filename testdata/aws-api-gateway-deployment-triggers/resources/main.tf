resource "aws_api_gateway_rest_api" "api" {
  name = "api"
}

resource "aws_api_gateway_resource" "items" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = "items"
}

resource "aws_api_gateway_method" "items" {
  for_each = toset(["GET", "PUT"])

  rest_api_id   = aws_api_gateway_rest_api.api.id
  resource_id   = aws_api_gateway_resource.items.id
  http_method   = each.key
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "items" {
  for_each = aws_api_gateway_method.items

  rest_api_id = aws_api_gateway_rest_api.api.id
  resource_id = each.value.resource_id
  http_method = each.key
  type        = "MOCK"
}

resource "aws_api_gateway_resource" "another_api" {
  rest_api_id = "a1b2c3d4e5"
  parent_id   = "f6g7h8"
  path_part   = "items"
}

# Hashing this one would form a cycle.
resource "aws_api_gateway_resource" "after_the_stage" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = aws_api_gateway_stage.live.stage_name
}

resource "aws_api_gateway_deployment" "api" {
  rest_api_id = aws_api_gateway_rest_api.api.id

  depends_on = [aws_api_gateway_integration.items]
}

resource "aws_api_gateway_stage" "live" {
  rest_api_id   = aws_api_gateway_rest_api.api.id
  deployment_id = aws_api_gateway_deployment.api.id
  stage_name    = "live"
}
