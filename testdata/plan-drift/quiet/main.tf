resource "azurerm_user_assigned_identity" "edited" {
  name                = "edited"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "billing" }
}

resource "azurerm_user_assigned_identity" "tainted" {
  name                = "tainted"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "sales" }
}

resource "azurerm_user_assigned_identity" "deleted" {
  name                = "deleted"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "sales" }
}

resource "azurerm_user_assigned_identity" "already_adopted" {
  name                = "already-adopted"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "billing" }
}

resource "azurerm_user_assigned_identity" "edited_and_drifted" {
  name                = "edited-and-drifted"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "support" }
}

resource "azurerm_user_assigned_identity" "already_ignored" {
  name                = "already-ignored"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = "sales" }

  lifecycle {
    ignore_changes = [tags["owner"]]
  }
}
