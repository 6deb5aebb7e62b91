variable "plan_id" {
  type = string
}

variable "app_id" {
  type = string
}

resource "azurerm_windows_function_app" "no_settings" {
  name                 = "no-settings"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {}
}

resource "azurerm_linux_function_app_slot" "empty" {
  name                 = "empty"
  function_app_id      = var.app_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_RUN_FROM_PACKAGE = ""
  }

  site_config {}
}

resource "azurerm_windows_function_app_slot" "other_settings" {
  name                 = "other-settings"
  function_app_id      = var.app_id
  storage_account_name = "shop"

  app_settings = {
    MODE = "live"
  }

  site_config {}

  lifecycle {
    ignore_changes = [tags]
  }
}
