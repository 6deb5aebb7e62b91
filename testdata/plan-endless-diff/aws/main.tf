resource "aws_cloudwatch_log_group" "app" {
  name = "app"
}

# The provider sends the default as a number, and prints it again in its own way.
resource "aws_cloudwatch_log_metric_filter" "errors" {
  name           = "errors"
  pattern        = "ERROR"
  log_group_name = aws_cloudwatch_log_group.app.name

  metric_transformation {
    name          = "Errors"
    namespace     = "Shop"
    value         = "1"
    default_value = "0.0"
  }
}
