variable "parent_id" {
  type = string
}

variable "registry" {
  type = string
}

variable "team" {
  type = string
}

resource "azurerm_linux_function_app" "no_host" {
  name                 = "no-host"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "team/orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "pull_through_cache" {
  name                 = "pull-through-cache"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "mcr.microsoft.com/azure-functions/node"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "other_variable" {
  name                 = "other-variable"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://${var.registry}"
        image_name   = "${var.team}/orders"
        image_tag    = "1"
      }
    }
  }
}
