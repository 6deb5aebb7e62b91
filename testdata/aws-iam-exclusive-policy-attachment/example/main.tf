resource "aws_iam_policy_attachment" "lambda" {
  name       = "lambda"
  roles      = ["lambda"]
  policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
}
