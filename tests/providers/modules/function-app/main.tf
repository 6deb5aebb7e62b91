variable "owner" {
  type = string
}

resource "azurerm_linux_function_app" "orders" {
  name                       = "orders"
  location                   = "westeurope"
  resource_group_name        = "apps"
  service_plan_id            = "/subscriptions/${local.guid}/resourceGroups/apps/providers/Microsoft.Web/serverfarms/linux"
  storage_account_name       = "appstate"
  storage_account_access_key = "fake"
  tags                       = { owner = var.owner }

  site_config {
    application_stack {
      docker {
        registry_url = "example.azurecr.io"
        image_name   = "app"
        image_tag    = "1"
      }
    }
  }
}
