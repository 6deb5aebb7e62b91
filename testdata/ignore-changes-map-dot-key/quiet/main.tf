variable "plan_id" {
  type = string
}

resource "aws_vpc" "indexed" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = [tags["Owner"], tags_all]
  }
}

resource "aws_vpc" "everything" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_vpc" "covered_by_another_entry" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = [tags.Owner, tags["Owner"], tags_all.Team, tags_all]
  }
}

resource "azurerm_linux_web_app" "block_member" {
  name                = "blockmember"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config[0].always_on, site_config.0.http2_enabled]
  }
}

resource "terraform_data" "object" {
  input = { owner = "platform" }

  lifecycle {
    ignore_changes = [input.owner]
  }
}
