variable "plan_id" {
  type = string
}

resource "azurerm_application_insights" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  application_type    = "web"
}

resource "azurerm_linux_function_app" "orders" {
  name                 = "orders"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_insights_connection_string = azurerm_application_insights.shop.connection_string
  }
}
