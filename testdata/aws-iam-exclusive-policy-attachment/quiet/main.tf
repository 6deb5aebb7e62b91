variable "policy" {
  type = string
}

variable "roles" {
  type = set(string)
}

variable "enabled" {
  type = bool
}

resource "aws_iam_policy" "own" {
  policy = var.policy
}

resource "aws_iam_policy_attachment" "only_one" {
  name       = "only_one"
  roles      = ["only_one"]
  policy_arn = aws_iam_policy.own.arn
}

resource "aws_iam_policy" "per_role" {
  for_each = var.roles

  policy = var.policy
}

resource "aws_iam_policy_attachment" "per_role" {
  for_each = var.roles

  name       = "per_role"
  roles      = [each.key]
  policy_arn = aws_iam_policy.per_role[each.key].arn
}

resource "aws_iam_policy" "either" {
  policy = var.policy
}

resource "aws_iam_policy_attachment" "when_on" {
  count = var.enabled ? 1 : 0

  name       = "when_on"
  roles      = ["when_on"]
  policy_arn = aws_iam_policy.either.arn
}

resource "aws_iam_policy_attachment" "when_off" {
  count = var.enabled ? 0 : 1

  name       = "when_off"
  roles      = ["when_off"]
  policy_arn = aws_iam_policy.either.arn
}

resource "aws_iam_policy_attachment" "switched_off" {
  count = 0

  name       = "switched_off"
  roles      = ["switched_off"]
  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}

resource "aws_iam_role_policy_attachment" "not_exclusive" {
  role       = "audit"
  policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
}

resource "aws_iam_user_policy_attachment" "not_exclusive" {
  user       = "audit"
  policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
}
