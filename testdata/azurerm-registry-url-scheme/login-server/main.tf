variable "plan_id" {}
variable "production" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_container_registry" "regional" {
  count = 1

  name                = "exampleregional"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

data "azurerm_container_registry" "shared" {
  name                = "exampleshared"
  resource_group_name = "platform"
}

locals {
  registry = azurerm_container_registry.main.login_server
}

resource "azurerm_linux_function_app" "resource" {
  name                 = "resource"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

resource "azurerm_linux_function_app" "data_source" {
  name                 = "data-source"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = data.azurerm_container_registry.shared.login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app" "indexed" {
  name                 = "indexed"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = azurerm_container_registry.regional[0].login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app" "through_local" {
  name                 = "through-local"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = local.registry
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app" "conditional" {
  name                 = "conditional"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = var.production ? data.azurerm_container_registry.shared.login_server : azurerm_container_registry.main.login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
