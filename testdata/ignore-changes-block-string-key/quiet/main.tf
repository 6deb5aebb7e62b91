variable "plan_id" {
  type = string
}

resource "azurerm_linux_web_app" "maps" {
  name                = "maps"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [tags["Owner"], app_settings["WEBSITE_RUN_FROM_PACKAGE"]]
  }
}

resource "azurerm_linux_web_app" "indexed" {
  name                = "indexed"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config[0].always_on]
  }
}

resource "azurerm_linux_web_app" "whole_block_ignored_anyway" {
  name                = "wholeblockignoredanyway"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config, site_config["always_on"]]
  }
}

resource "aws_instance" "map_in_a_block" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.micro"

  lifecycle {
    ignore_changes = [root_block_device[0].tags["Owner"]]
  }
}

resource "terraform_data" "unknown_shape" {
  input = { owner = "platform" }

  lifecycle {
    ignore_changes = [input["owner"]]
  }
}
