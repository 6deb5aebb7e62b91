variable "plan_id" {}
variable "app_id" {}
variable "registry" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_linux_function_app_slot" "bare_host" {
  name                 = "bare-host"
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

resource "azurerm_linux_function_app_slot" "login_server" {
  name                 = "login-server"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = azurerm_container_registry.main.login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "unknown_variable" {
  name                 = "unknown-variable"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = var.registry
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "scheme_trimmed" {
  name                 = "scheme-trimmed"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = trimprefix(var.registry, "https://")
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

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

resource "azurerm_linux_web_app_slot" "web_app_slot" {
  name           = "web-app-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}
