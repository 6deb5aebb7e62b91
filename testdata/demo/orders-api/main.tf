terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.0"
    }
  }
}

variable "service_plan_id" {
  type = string
}

variable "release" {
  type = string
}

resource "azurerm_resource_group" "orders" {
  name     = "orders"
  location = "westeurope"
}

resource "azurerm_container_registry" "orders" {
  name                = "exampleorders"
  resource_group_name = azurerm_resource_group.orders.name
  location            = azurerm_resource_group.orders.location
  sku                 = "Basic"
}

resource "azurerm_linux_function_app" "orders" {
  name                 = "orders-api"
  resource_group_name  = azurerm_resource_group.orders.name
  location             = azurerm_resource_group.orders.location
  service_plan_id      = var.service_plan_id
  storage_account_name = "exampleorders"

  site_config {
    application_stack {
      docker {
        registry_url = azurerm_container_registry.orders.login_server
        image_name   = "orders-api"
        image_tag    = var.release
      }
    }
  }
}
