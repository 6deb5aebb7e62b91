variable "plan_id" {
  type = string
}

variable "app_id" {
  type = string
}

resource "azurerm_application_insights" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  application_type    = "web"
}

locals {
  common = { MODE = "live" }
}

resource "azurerm_windows_function_app" "all_three" {
  name                 = "all-three"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    "APPLICATIONINSIGHTS_CONNECTION_STRING" = azurerm_application_insights.shop.connection_string
    # Older agents read only the key.
    "APPINSIGHTS_INSTRUMENTATIONKEY" = azurerm_application_insights.shop.instrumentation_key
    "FUNCTIONS_EXTENSION_VERSION"    = "~4" # keep in step with the pipeline
    "QUEUE"                          = "orders"
  }

  site_config {}
}

resource "azurerm_linux_function_app" "merged" {
  name                 = "merged"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = merge({
    APPLICATIONINSIGHTS_CONNECTION_STRING = azurerm_application_insights.shop.connection_string
    QUEUE                                 = "orders"
  }, local.common)

  site_config {}
}

resource "azurerm_linux_function_app_slot" "one_line" {
  name                 = "one-line"
  function_app_id      = var.app_id
  storage_account_name = "shop"
  app_settings         = { QUEUE = "orders", FUNCTIONS_EXTENSION_VERSION = "~4" }

  site_config {}
}

resource "azurerm_windows_function_app_slot" "only_entry" {
  name                 = "only-entry"
  function_app_id      = var.app_id
  storage_account_name = "shop"

  app_settings = {
    FUNCTIONS_EXTENSION_VERSION = "~4"
  }

  site_config {}
}
