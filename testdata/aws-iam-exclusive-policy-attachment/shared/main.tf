variable "policy" {
  type = string
}

variable "roles" {
  type = set(string)
}

resource "aws_iam_policy" "twice" {
  policy = var.policy
}

resource "aws_iam_policy_attachment" "first" {
  name       = "first"
  roles      = ["first"]
  policy_arn = aws_iam_policy.twice.arn
}

resource "aws_iam_policy_attachment" "second" {
  name       = "second"
  roles      = ["second"]
  policy_arn = aws_iam_policy.twice.id
}

resource "aws_iam_policy" "mixed" {
  policy = var.policy
}

resource "aws_iam_policy_attachment" "beside_a_role_attachment" {
  name       = "beside_a_role_attachment"
  roles      = ["beside_a_role_attachment"]
  policy_arn = aws_iam_policy.mixed.arn
}

resource "aws_iam_role_policy_attachment" "worker" {
  role       = "worker"
  policy_arn = aws_iam_policy.mixed.arn
}

resource "aws_iam_policy" "repeated" {
  policy = var.policy
}

resource "aws_iam_policy_attachment" "per_role" {
  for_each = var.roles

  name       = "per_role"
  roles      = [each.key]
  policy_arn = aws_iam_policy.repeated.arn
}
