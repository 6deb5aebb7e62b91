resource "azurerm_container_registry" "this" {
  name                = "examplethis"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

output "login_server" {
  value = azurerm_container_registry.this.login_server
}

output "url" {
  value = "https://${azurerm_container_registry.this.login_server}"
}
