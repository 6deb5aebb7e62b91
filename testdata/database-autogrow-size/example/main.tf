resource "azurerm_postgresql_flexible_server" "orders" {
  name                = "orders"
  location            = "westeurope"
  resource_group_name = "main"
  storage_mb          = 32768
  auto_grow_enabled   = true
}
