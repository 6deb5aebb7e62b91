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

resource "azurerm_linux_web_app_slot" "staging" {
  name           = "staging"
  app_service_id = azurerm_linux_web_app.shop.id

  site_config {}
}

resource "azurerm_linux_web_app_slot" "not_connected" {
  name           = "not-connected"
  app_service_id = azurerm_linux_web_app.shop.id

  site_config {}
}

resource "azurerm_app_service_slot_virtual_network_swift_connection" "staging" {
  app_service_id = azurerm_linux_web_app.shop.id
  slot_name      = azurerm_linux_web_app_slot.staging.name
  subnet_id      = var.subnet_id
}

resource "azurerm_linux_web_app_slot" "canary" {
  name           = "canary"
  app_service_id = azurerm_linux_web_app.shop.id

  site_config {}
}

resource "azurerm_app_service_slot_virtual_network_swift_connection" "spelt_out" {
  app_service_id = azurerm_linux_web_app.shop.id
  slot_name      = "canary"
  subnet_id      = var.subnet_id
}
