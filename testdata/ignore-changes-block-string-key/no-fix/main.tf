variable "plan_id" {
  type = string
}

resource "azurerm_linux_web_app" "unknown_key" {
  name                = "unknownkey"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config["allways_on"]]
  }
}

resource "azurerm_linux_web_app" "read_only_key" {
  name                = "readonlykey"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config["linux_fx_version"]]
  }
}

resource "azurerm_linux_web_app" "repeatable_block" {
  name                = "repeatableblock"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config[0].ip_restriction["priority"]]
  }
}
