variable "plan_id" {}
variable "acr_login_server" {}

variable "registry" {
  default = "example.azurecr.io"
}

module "registry" {
  source = "./registry"
}

resource "azurerm_linux_function_app" "variable_default" {
  name                 = "variable-default"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

resource "azurerm_linux_function_app" "variable_name" {
  name                 = "variable-name"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = var.acr_login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}

resource "azurerm_linux_function_app" "module_output_name" {
  name                 = "module-output-name"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = module.registry.login_server
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
