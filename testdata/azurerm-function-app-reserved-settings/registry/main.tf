variable "parent_id" {
  type = string
}

variable "password" {
  type = string
}

variable "user" {
  type = string
}

resource "azurerm_container_registry" "shop" {
  name                = "shopimages"
  resource_group_name = "shop"
  location            = "westeurope"
  sku                 = "Basic"
  admin_enabled       = true
}

resource "azurerm_linux_function_app" "only_credentials" {
  name                 = "only-credentials"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_USERNAME = "ci"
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
}

resource "azurerm_linux_function_app" "admin" {
  name                 = "admin"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_URL      = "https://shop.azurecr.io"
    DOCKER_REGISTRY_SERVER_USERNAME = azurerm_container_registry.shop.admin_username
    DOCKER_REGISTRY_SERVER_PASSWORD = azurerm_container_registry.shop.admin_password # rotated monthly
    QUEUE                           = "orders"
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
}

resource "azurerm_linux_function_app_slot" "slot" {
  name                 = "slot"
  function_app_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = merge({ QUEUE = "orders" }, { DOCKER_REGISTRY_SERVER_PASSWORD = var.password, SLOT = "next" })

  site_config {
    application_stack {
      dynamic "docker" {
        for_each = ["only"]

        content {
          registry_url = "shop.azurecr.io"
          image_name   = "orders"
          image_tag    = "1"
        }
      }
    }
  }
}

resource "azurerm_linux_function_app" "user_may_be_empty" {
  name                 = "user-may-be-empty"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    DOCKER_REGISTRY_SERVER_USERNAME = var.user
    QUEUE                           = "orders"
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
}

resource "azurerm_linux_function_app" "commented" {
  name                 = "commented"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = { DOCKER_REGISTRY_SERVER_PASSWORD = var.password } # rotated monthly

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "other_key_ignored" {
  name                 = "other-key-ignored"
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
    ignore_changes = [app_settings["BUILD"]]
  }
}
