variable "tags" {
  type = map(string)
}

locals {
  tags = {
    Team         = "platform"
    "created-on" = timestamp()
  }
}

resource "aws_vpc" "merged" {
  cidr_block = "10.0.0.0/16"
  tags       = merge(var.tags, { Created = timestamp(), Run = uuid() })
}

resource "aws_vpc" "shared_local" {
  cidr_block = "10.0.0.0/16"
  tags       = local.tags
}

resource "aws_vpc" "one_field_of_a_local" {
  cidr_block = "10.0.0.0/16"
  tags       = { Born = local.tags["created-on"], Team = local.tags.Team }
}

resource "aws_vpc" "key_that_needs_escapes" {
  cidr_block = "10.0.0.0/16"
  tags       = { "say \"when\"" = timestamp() }
}

resource "aws_vpc" "other_key_ignored" {
  cidr_block = "10.0.0.0/16"
  tags       = { Created = timestamp() }

  lifecycle {
    ignore_changes = [tags["Owner"]]
  }
}
