variable "plan_id" {
  type = string
}

variable "connection_string" {
  type = string
}

variable "settings" {
  type = map(string)
}

variable "monitored" {
  type = bool
}

resource "azurerm_application_insights" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  application_type    = "web"
}

resource "azurerm_linux_function_app" "may_be_empty" {
  name                 = "may-be-empty"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string
  }

  site_config {}
}

resource "azurerm_linux_function_app" "sometimes_empty" {
  name                 = "sometimes-empty"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = var.monitored ? azurerm_application_insights.shop.connection_string : ""
  }

  site_config {}
}

resource "azurerm_linux_function_app" "after_a_variable" {
  name                 = "after-a-variable"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = merge(var.settings, {
    FUNCTIONS_EXTENSION_VERSION = "~4"
    QUEUE                       = "orders"
  })

  site_config {}
}
