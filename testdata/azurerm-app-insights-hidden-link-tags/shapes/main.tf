variable "plan_id" {
  type = string
}

variable "app_id" {
  type = string
}

variable "tags" {
  type = map(string)
}

variable "settings" {
  type = map(string)
}

resource "azurerm_application_insights" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  application_type    = "web"
}

locals {
  monitoring = { APPINSIGHTS_INSTRUMENTATIONKEY = azurerm_application_insights.shop.instrumentation_key }
}

resource "azurerm_linux_web_app" "app_setting" {
  name                = "app-setting"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id
  tags                = var.tags

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = azurerm_application_insights.shop.connection_string
  }

  site_config {}
}

resource "azurerm_windows_web_app_slot" "merged_local" {
  name           = "merged-local"
  app_service_id = var.app_id
  app_settings   = merge(var.settings, local.monitoring)

  site_config {}
}

resource "azurerm_windows_function_app" "one_key_ignored" {
  name                 = "one-key-ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_insights_key = azurerm_application_insights.shop.instrumentation_key
  }

  lifecycle {
    ignore_changes = [
      tags["hidden-link: /app-insights-conn-string"],
    ]
  }
}
