variable "token" {
  type      = string
  sensitive = true
}

variable "stage" {
  type    = string
  default = "test"
}

locals {
  owner = "sales"
}

# Adopting would change the other user of the local.
resource "azurerm_user_assigned_identity" "shares" {
  name                = "shares"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = local.owner }
}

resource "azurerm_user_assigned_identity" "unchanged" {
  name                = "unchanged"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { owner = local.owner }
}

resource "azurerm_user_assigned_identity" "refers" {
  name                = "refers"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { partner = azurerm_user_assigned_identity.unchanged.id }
}

resource "azurerm_user_assigned_identity" "has_default" {
  name                = "has-default"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { stage = var.stage }
}

resource "azurerm_user_assigned_identity" "has_secret" {
  name                = "has-secret"
  resource_group_name = "shop"
  location            = "westeurope"
  tags                = { token = var.token }
}
