terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "3.17.0"
    }
  }
}

variable "parent_id" {
  type = string
}

resource "azurerm_linux_function_app" "orders" {
  name                 = "orders"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_VNET_ROUTE_ALL = 1
  }

  site_config {}
}
