resource "azurerm_linux_function_app" "wrapped_variable" {
  name                 = "wrapped-variable"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "${var.registry}"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }
}
