# The provider reads unset arguments back as "", 0, false or {}.
resource "aws_cloudwatch_log_group" "audit" {
  name              = "audit"
  retention_in_days = 30
}

resource "aws_iam_user" "team" {
  for_each = toset(["ana", "ben"])

  name = each.key
}

resource "aws_vpc" "staging" {
  cidr_block = "10.1.0.0/16"
}

resource "aws_vpc" "production" {
  cidr_block = "10.2.0.0/16"
}

# Only their parents tell these two apart.
resource "aws_internet_gateway" "production" {
  vpc_id = aws_vpc.production.id
}

resource "aws_internet_gateway" "staging" {
  vpc_id = aws_vpc.staging.id
}

module "registry" {
  source = "./registry"
  name   = "images"
}
