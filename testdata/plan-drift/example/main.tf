resource "azurerm_user_assigned_identity" "orders" {
  name                = "orders"
  resource_group_name = "shop"
  location            = "westeurope"

  tags = {
    owner = "sales"
  }
}
