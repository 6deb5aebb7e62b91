variable "plan_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id

  site_config {}
}

resource "azurerm_app_service_virtual_network_swift_connection" "shop" {
  app_service_id = azurerm_linux_web_app.shop.id
  subnet_id      = var.subnet_id
}
