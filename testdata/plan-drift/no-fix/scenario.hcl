variables = { token = "made-up-old-token" }

remains = {
  "azurerm_user_assigned_identity.shares"      = "update"
  "azurerm_user_assigned_identity.refers"      = "update"
  "azurerm_user_assigned_identity.has_default" = "update"
  "azurerm_user_assigned_identity.has_secret"  = "update"
}
