terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.100"
    }
  }
}

resource "azurerm_postgresql_flexible_server" "orders" {
  name                = "orders"
  location            = "westeurope"
  resource_group_name = "main"
  storage_mb          = 65536
  auto_grow_enabled   = true
}
