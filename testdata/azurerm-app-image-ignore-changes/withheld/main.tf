variable "plan_id" {}
variable "app_id" {}

resource "azurerm_linux_function_app" "bare_url" {
  name                 = "bare-url"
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

resource "azurerm_linux_function_app_slot" "slot_with_scheme" {
  name                 = "slot-with-scheme"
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

resource "azurerm_linux_web_app" "missing_url" {
  name                = "missing-url"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:2.1"
    }
  }
}

resource "azurerm_linux_web_app" "doubled_host" {
  name                = "doubled-host"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "example.azurecr.io/shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}
