variable "parent_id" {
  type = string
}

variable "registry" {
  type = string
}

variable "canary" {
  type = bool
}

variable "images" {
  type = list(object({ host = string, name = string }))
}

resource "azurerm_container_registry" "shop" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Basic"
}

locals {
  image = "shop.azurecr.io/orders"
}

resource "azurerm_linux_function_app" "literal" {
  name                 = "literal"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "shop.azurecr.io/team/orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "slot" {
  name                 = "slot"
  function_app_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = azurerm_container_registry.shop.login_server
        image_name   = "${azurerm_container_registry.shop.login_server}/orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "conditional" {
  name                 = "conditional"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://${var.registry}"
        image_name   = var.canary ? "${var.registry}/canary" : "${var.registry}/orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "dynamic" {
  name                 = "dynamic"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      dynamic "docker" {
        for_each = var.images

        content {
          registry_url = "https://${docker.value.host}"
          image_name   = "${docker.value.host}/${docker.value.name}"
          image_tag    = "1"
        }
      }
    }
  }
}

resource "azurerm_linux_function_app" "in_local" {
  name                 = "in-local"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = local.image
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "ignored" {
  name                 = "ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "shop.azurecr.io/orders"
        image_tag    = "1"
      }
    }
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker[0].image_name]
  }
}
