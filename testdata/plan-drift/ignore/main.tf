resource "aws_iam_user" "tag_added" {
  name = "ana"
  tags = { Team = "sales" }
}

resource "aws_iam_user" "untagged" {
  name = "ben"
}

# The edit to the other tag must still be applied.
resource "aws_iam_user" "also_edited" {
  name = "cleo"
  tags = { Team = "billing" }
}

resource "aws_cloudwatch_log_group" "with_lifecycle" {
  name              = "audit"
  retention_in_days = 30

  lifecycle {
    ignore_changes = [kms_key_id]
  }
}

# Ignoring would also cover the instance that has not drifted.
resource "aws_cloudwatch_log_group" "one_of_two" {
  for_each = { mail = 7, print = 7 }

  name              = each.key
  retention_in_days = each.value
}
