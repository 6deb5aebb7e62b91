terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.62.0"
    }
  }
}

variable "plan_id" {}

resource "azurerm_linux_function_app" "orders" {
  name                 = "orders"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "example.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
