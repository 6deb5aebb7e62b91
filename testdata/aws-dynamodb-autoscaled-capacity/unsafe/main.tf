variable "enabled" {}

resource "aws_dynamodb_table" "sometimes_scaled" {
  name           = "sometimes_scaled"
  hash_key       = "id"
  read_capacity  = 5
  write_capacity = 5

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_appautoscaling_target" "writes" {
  count = var.enabled ? 1 : 0

  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:table:WriteCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.sometimes_scaled.name}"
  min_capacity       = 1
  max_capacity       = 10
}
