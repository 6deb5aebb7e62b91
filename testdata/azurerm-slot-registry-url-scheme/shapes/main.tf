variable "app_id" {}
variable "environment" {}
variable "production" {}
variable "containerised" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_linux_function_app_slot" "trailing_slash" {
  name                 = "trailing-slash"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://example.azurecr.io/" # the team registry
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "http" {
  name                 = "http"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "http://registry.example.com:5000"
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
        registry_url = "https://${azurerm_container_registry.main.login_server}"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "template" {
  name                 = "template"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://example${var.environment}.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "quotes_and_escapes" {
  name                 = "quotes-and-escapes"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://${replace(var.environment, "/[\\W\"]|$${env}|%%{env}/", "")}.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "one_branch" {
  name                 = "one-branch"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = var.production ? "https://example.azurecr.io" : "exampledev.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "local_in_other_file" {
  name                 = "local-in-other-file"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = local.registry_url
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app_slot" "dynamic_blocks" {
  name                 = "dynamic-blocks"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    dynamic "application_stack" {
      for_each = var.containerised ? [1] : []

      content {
        dynamic "docker" {
          for_each = [1]

          content {
            registry_url = "https://example.azurecr.io"
            image_name   = "orders"
            image_tag    = "1.4.0"
          }
        }
      }
    }
  }
}
