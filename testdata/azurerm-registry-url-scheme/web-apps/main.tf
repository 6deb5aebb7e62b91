variable "plan_id" {}
variable "app_id" {}
variable "private" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_linux_web_app" "linux" {
  name                = "linux"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "example.azurecr.io"
    }
  }
}

resource "azurerm_linux_web_app_slot" "linux_slot" {
  name           = "linux-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = azurerm_container_registry.main.login_server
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
      docker_registry_url = azurerm_container_registry.main.login_server
    }
  }
}

resource "azurerm_windows_web_app_slot" "windows_slot_null_branch" {
  name           = "windows-slot-null-branch"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = var.private ? azurerm_container_registry.main.login_server : null
    }
  }
}
