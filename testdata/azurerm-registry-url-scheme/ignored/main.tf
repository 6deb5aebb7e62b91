variable "plan_id" {}

resource "azurerm_linux_function_app" "url_ignored" {
  name                 = "url-ignored"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker[0].registry_url]
  }
}

resource "azurerm_linux_function_app" "parent_ignored" {
  name                 = "parent-ignored"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

  lifecycle {
    ignore_changes = [site_config]
  }
}

resource "azurerm_linux_function_app" "only_tag_ignored" {
  name                 = "only-tag-ignored"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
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

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker[0].image_tag]
  }
}
