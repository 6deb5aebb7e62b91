resource "azurerm_resource_group" "shop" {
  name     = "shop"
  location = "westeurope"
  tags     = { owner = "billing" }
}

data "azurerm_resource_group" "shop" {
  name       = "shop"
  depends_on = [azurerm_resource_group.shop]
}

resource "azurerm_user_assigned_identity" "orders" {
  name                = "orders"
  resource_group_name = "shop"
  location            = data.azurerm_resource_group.shop.location
}
