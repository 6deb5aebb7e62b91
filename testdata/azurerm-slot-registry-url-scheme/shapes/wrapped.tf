resource "azurerm_linux_function_app_slot" "wrapped_local" {
  name                 = "wrapped-local"
  function_app_id      = var.app_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "${local.registry_url}"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
