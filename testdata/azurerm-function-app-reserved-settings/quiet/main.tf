variable "plan_id" {
  type = string
}

variable "connection_string" {
  type = string
}

resource "azurerm_linux_web_app" "web_app" {
  name                = "web-app"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string
  }

  site_config {}
}

resource "azurerm_linux_function_app" "ignored" {
  name                 = "ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    FUNCTIONS_EXTENSION_VERSION = "~4"
  }

  site_config {}

  lifecycle {
    ignore_changes = [app_settings]
  }
}

resource "azurerm_linux_function_app" "read_back" {
  name                 = "read-back"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    FUNCTIONS_WORKER_RUNTIME        = "node"
    WEBSITE_CONTENTSHARE            = "orders"
    DOCKER_REGISTRY_SERVER_PASSWORD = null
  }

  site_config {}
}
