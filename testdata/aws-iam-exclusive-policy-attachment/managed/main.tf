data "aws_partition" "current" {
}

locals {
  read_only = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}

data "aws_iam_policy" "audit" {
  arn = "arn:aws:iam::aws:policy/SecurityAudit"
}

resource "aws_iam_policy_attachment" "any_partition" {
  name       = "any_partition"
  roles      = ["any_partition"]
  policy_arn = "arn:${data.aws_partition.current.partition}:iam::aws:policy/AdministratorAccess"
}

resource "aws_iam_policy_attachment" "through_a_local" {
  name       = "through_a_local"
  roles      = ["through_a_local"]
  policy_arn = local.read_only
}

resource "aws_iam_policy_attachment" "through_a_lookup" {
  name       = "through_a_lookup"
  roles      = ["through_a_lookup"]
  policy_arn = data.aws_iam_policy.audit.arn
}
