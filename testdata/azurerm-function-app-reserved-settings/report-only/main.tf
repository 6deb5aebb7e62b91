variable "parent_id" {
  type = string
}

variable "connection_string" {
  type = string
}

variable "monitored" {
  type = bool
}

variable "settings" {
  type = map(string)
}

locals {
  shared = { APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string }
}

resource "azurerm_linux_function_app" "shared_local" {
  name                 = "shared-local"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = local.shared

  site_config {}
}

resource "azurerm_linux_function_app" "conditional" {
  name                 = "conditional"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = var.monitored ? { APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string } : {}

  site_config {}
}

resource "azurerm_linux_function_app" "may_be_overridden" {
  name                 = "may-be-overridden"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = merge({ FUNCTIONS_EXTENSION_VERSION = "~4" }, var.settings)

  site_config {}
}

resource "azurerm_linux_function_app" "argument_ignored" {
  name                 = "argument-ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string
  }

  site_config {}

  lifecycle {
    ignore_changes = [site_config[0].application_insights_connection_string]
  }
}
