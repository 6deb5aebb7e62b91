remains = {
  "azurerm_resource_group.shop"           = "update"
  "data.azurerm_resource_group.shop"      = "read"
  "azurerm_user_assigned_identity.orders" = "replace"
}
