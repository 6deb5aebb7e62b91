variable "plan_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "azurerm_linux_web_app" "inline_only" {
  name                      = "inline-only"
  resource_group_name       = "shop"
  location                  = "westeurope"
  service_plan_id           = var.plan_id
  virtual_network_subnet_id = var.subnet_id

  site_config {}
}

resource "azurerm_linux_web_app" "ignored" {
  name                = "ignored"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id

  site_config {}

  lifecycle {
    ignore_changes = [virtual_network_subnet_id]
  }
}

resource "azurerm_app_service_virtual_network_swift_connection" "ignored" {
  app_service_id = azurerm_linux_web_app.ignored.id
  subnet_id      = var.subnet_id
}

resource "azurerm_app_service" "legacy" {
  name                = "legacy"
  resource_group_name = "shop"
  location            = "westeurope"
  app_service_plan_id = var.plan_id
}

resource "azurerm_app_service_virtual_network_swift_connection" "legacy" {
  app_service_id = azurerm_app_service.legacy.id
  subnet_id      = var.subnet_id
}
