variable "parent_id" {
  type = string
}

variable "password" {
  type = string
}

variable "containers" {
  type = list(string)
}

variable "user" {
  type    = string
  default = null
}

resource "azurerm_linux_function_app" "no_docker_block" {
  name                 = "no-docker-block"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_URL      = "https://shop.azurecr.io"
    DOCKER_REGISTRY_SERVER_PASSWORD = var.password
  }

  site_config {}
}

resource "azurerm_linux_function_app" "optional_docker_block" {
  name                 = "optional-docker-block"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_PASSWORD = var.password
  }

  site_config {
    application_stack {
      dynamic "docker" {
        for_each = var.containers

        content {
          registry_url = "https://shop.azurecr.io"
          image_name   = docker.value
          image_tag    = "1"
        }
      }
    }
  }
}

resource "azurerm_linux_function_app" "other_values" {
  name                 = "other-values"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_URL      = "https://mirror.azurecr.io"
    DOCKER_REGISTRY_SERVER_USERNAME = "ci"
  }

  site_config {
    application_stack {
      docker {
        registry_url      = "https://shop.azurecr.io"
        image_name        = "orders"
        image_tag         = "1"
        registry_username = var.user
      }
    }
  }
}

resource "azurerm_linux_function_app" "docker_ignored" {
  name                 = "docker-ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_PASSWORD = var.password
  }

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "orders"
        image_tag    = "1"
      }
    }
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker]
  }
}

resource "azurerm_windows_function_app" "windows" {
  name                 = "windows"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_PASSWORD = var.password
  }

  site_config {}
}
