terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.106"
    }
  }
}

variable "parent_id" {
  type = string
}

variable "failures" {
  type = number
}

resource "azurerm_linux_function_app" "in_range" {
  name                 = "in-range"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = 4
    QUEUE                               = "orders"
  }

  site_config {
    health_check_path = "/health"
  }
}

resource "azurerm_linux_function_app" "out_of_range" {
  name                 = "out-of-range"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = "1"
  }

  site_config {
    health_check_path = "/health"
  }
}

resource "azurerm_linux_function_app" "unknown" {
  name                 = "unknown"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = var.failures
  }

  site_config {
    health_check_path = "/health"
  }
}
