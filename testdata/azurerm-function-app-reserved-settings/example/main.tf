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

  app_settings = {
    APPLICATIONINSIGHTS_CONNECTION_STRING = azurerm_application_insights.shop.connection_string
    QUEUE                                 = "orders"
  }

  site_config {
    always_on = true
  }
}
