remains = {
  "aws_cloudwatch_log_group.one_of_two[\"print\"]" = "update"
  "aws_iam_user.also_edited"                       = "update"
}
