variable "plan_id" {
  type = string
}

resource "azurerm_linux_function_app" "orders" {
  name                 = "orders"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_RUN_FROM_PACKAGE = "1"
  }

  site_config {}
}
