tainted = ["azurerm_user_assigned_identity.tainted"]

remains = {
  "azurerm_user_assigned_identity.edited"             = "update"
  "azurerm_user_assigned_identity.tainted"            = "replace"
  "azurerm_user_assigned_identity.deleted"            = "create"
  "azurerm_user_assigned_identity.edited_and_drifted" = "update"
}
