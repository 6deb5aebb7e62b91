terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.62.0"
    }
  }
}

variable "app_id" {}

resource "azurerm_linux_function_app_slot" "staging" {
  name                 = "staging"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://example.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
