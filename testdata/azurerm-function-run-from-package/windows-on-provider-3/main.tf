terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.62.0"
    }
  }
}

variable "plan_id" {
  type = string
}

resource "azurerm_windows_function_app" "orders" {
  name                 = "orders"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {}
}
