variable "parent_id" {
  type = string
}

variable "settings" {
  type = map(string)
}

locals {
  registry = { DOCKER_REGISTRY_SERVER_URL = "https://shop.azurecr.io" }
}

resource "azurerm_linux_function_app" "image" {
  name                 = "image"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_CUSTOM_IMAGE_NAME = "shop.azurecr.io/orders:1"
  }

  site_config {}
}

resource "azurerm_linux_function_app_slot" "registry" {
  name                 = "registry"
  function_app_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = merge(local.registry, { QUEUE = "orders" })

  site_config {}
}
