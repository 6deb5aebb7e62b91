resource "aws_dynamodb_table" "no_target" {
  name           = "no_target"
  hash_key       = "id"
  read_capacity  = 5
  write_capacity = 5

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_dynamodb_table" "on_demand" {
  name         = "on_demand"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_appautoscaling_target" "on_demand" {
  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.on_demand.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_dynamodb_table" "ignored" {
  name           = "ignored"
  hash_key       = "id"
  read_capacity  = 5
  write_capacity = 5

  attribute {
    name = "id"
    type = "S"
  }

  lifecycle {
    ignore_changes = [read_capacity, global_secondary_index]
  }
}

resource "aws_appautoscaling_target" "ignored" {
  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.ignored.name}"
  min_capacity       = 1
  max_capacity       = 10
}

resource "aws_appautoscaling_target" "ignored_index" {
  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:index:ReadCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.ignored.name}/index/by_id"
  min_capacity       = 1
  max_capacity       = 10
}

variable "scaled_indexes" {}

resource "aws_dynamodb_table" "fixed_size" {
  name           = "fixed_size"
  hash_key       = "id"
  read_capacity  = 5
  write_capacity = 5

  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_appautoscaling_target" "fixed_size" {
  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:table:ReadCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.fixed_size.name}"
  min_capacity       = 5
  max_capacity       = 5
}

resource "aws_dynamodb_table" "optional_index_target" {
  name           = "optional_index_target"
  hash_key       = "id"
  read_capacity  = 5
  write_capacity = 5

  attribute {
    name = "id"
    type = "S"
  }

  global_secondary_index {
    name            = "by_id"
    hash_key        = "id"
    projection_type = "KEYS_ONLY"
  }
}

resource "aws_appautoscaling_target" "optional_index_target" {
  for_each = var.scaled_indexes

  service_namespace  = "dynamodb"
  scalable_dimension = "dynamodb:index:ReadCapacityUnits"
  resource_id        = "table/${aws_dynamodb_table.optional_index_target.name}/index/${each.key}"
  min_capacity       = 1
  max_capacity       = 10
}
