locals {
  audit_days = 90 # as the auditors ask

  services = {
    mail  = { days = 7 }
    print = { days = 7 }
  }
}

resource "aws_cloudwatch_log_group" "literal" {
  name              = "literal"
  retention_in_days = 30
}

resource "aws_cloudwatch_log_group" "local" {
  name              = "local"
  retention_in_days = local.audit_days
}

resource "aws_cloudwatch_log_group" "entry" {
  for_each = local.services

  name              = each.key
  retention_in_days = each.value.days
}

resource "aws_cloudwatch_log_group" "unwritten" {
  name = "unwritten"
}

module "blog" {
  source = "./logs"
  name   = "blog"
  days   = 3
}

module "shop" {
  source = "./logs"
  name   = "shop"
  days   = 3
}

resource "aws_iam_user" "tag_added" {
  name = "ana"

  tags = {
    Team = "sales"
  }
}

resource "aws_iam_user" "tag_removed" {
  name = "ben"

  tags = {
    Team = "sales"
    Desk = "12"
  }
}
