variable "owner" {
  type = string
}

resource "azurerm_linux_function_app" "orders" {
  name                       = "orders"
  location                   = "westeurope"
  resource_group_name        = "apps"
  service_plan_id            = "/subscriptions/${local.guid}/resourceGroups/apps/providers/Microsoft.Web/serverFarms/linux"
  storage_account_name       = "appstate"
  storage_account_access_key = "fake"
  tags                       = { owner = var.owner }

  app_settings = {
    DOCKER_REGISTRY_SERVER_URL      = "https://example.azurecr.io"
    DOCKER_REGISTRY_SERVER_USERNAME = "ci"
    DOCKER_REGISTRY_SERVER_PASSWORD = "fake"
  }

  site_config {
    application_stack {
      docker {
        registry_url = "https://example.azurecr.io"
        image_name   = "example.azurecr.io/app"
        image_tag    = "1"
      }
    }
  }
}
