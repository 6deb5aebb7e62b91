terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.62.0"
    }
  }
}

variable "plan_id" {}

resource "azurerm_app_service" "linux_fx_version" {
  name                = "linux-fx-version"
  location            = "westeurope"
  resource_group_name = "apps"
  app_service_plan_id = var.plan_id

  site_config {
    linux_fx_version = "DOCKER|example.azurecr.io/shop:2.1"
  }
}

resource "azurerm_windows_web_app" "docker_container_registry" {
  name                = "docker-container-registry"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_container_registry = "example.azurecr.io"
      docker_container_name     = "shop"
      docker_container_tag      = "2.1"
    }
  }
}
