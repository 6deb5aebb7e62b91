variable "plan_id" {}
variable "app_id" {}
variable "containerised" {}

resource "azurerm_linux_function_app" "function_app" {
  name                 = "function-app"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

resource "azurerm_linux_function_app_slot" "function_app_slot" {
  name                 = "function-app-slot"
  function_app_id      = var.app_id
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

resource "azurerm_linux_function_app" "dynamic_blocks" {
  name                 = "dynamic-blocks"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    dynamic "application_stack" {
      for_each = var.containerised ? [1] : []

      content {
        dynamic "docker" {
          for_each = [1]

          content {
            registry_url = "https://example.azurecr.io"
            image_name   = "orders"
            image_tag    = "1.4.0"
          }
        }
      }
    }
  }
}

resource "azurerm_linux_web_app_slot" "linux_slot" {
  name           = "linux-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}

resource "azurerm_windows_web_app" "windows" {
  name                = "windows"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}

resource "azurerm_windows_web_app_slot" "windows_slot" {
  name           = "windows-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = local.registry_url
    }
  }
}
