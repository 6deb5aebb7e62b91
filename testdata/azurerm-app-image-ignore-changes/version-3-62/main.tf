terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.62.0"
    }
  }
}

variable "plan_id" {}
variable "storage_key" {}
variable "tag" {}

locals {
  fx_version = "DOCKER|example.azurecr.io/orders:${var.tag}"
}

resource "azurerm_linux_web_app" "docker_image_tag" {
  name                = "docker-image-tag"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image     = "example.azurecr.io/shop"
      docker_image_tag = "2.1"
    }
  }
}

resource "azurerm_windows_web_app" "docker_container_tag" {
  name                = "docker-container-tag"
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

resource "azurerm_app_service" "literal" {
  name                = "literal"
  location            = "westeurope"
  resource_group_name = "apps"
  app_service_plan_id = var.plan_id

  site_config {
    linux_fx_version = "DOCKER|example.azurecr.io/shop:2.1"
  }
}

resource "azurerm_app_service_slot" "template" {
  name                = "template"
  location            = "westeurope"
  resource_group_name = "apps"
  app_service_plan_id = var.plan_id
  app_service_name    = "shop"

  site_config {
    linux_fx_version = "DOCKER|example.azurecr.io/shop:${var.tag}"
  }
}

resource "azurerm_function_app" "local" {
  name                       = "local"
  location                   = "westeurope"
  resource_group_name        = "apps"
  app_service_plan_id        = var.plan_id
  storage_account_name       = "appstate"
  storage_account_access_key = var.storage_key

  site_config {
    linux_fx_version = local.fx_version
  }
}
