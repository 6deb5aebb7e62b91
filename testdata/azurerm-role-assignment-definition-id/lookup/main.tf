variable "principal_id" {
  type = string
}

variable "role" {
  type = string
}

resource "azurerm_resource_group" "shop" {
  name     = "shop"
  location = "westeurope"
}

data "azurerm_role_definition" "reader" {
  name = "Reader"
}

data "azurerm_role_definition" "team" {
  for_each = toset([var.role])

  name = each.key
}

resource "azurerm_role_assignment" "by_name" {
  scope              = azurerm_resource_group.shop.id
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "indexed" {
  scope              = azurerm_resource_group.shop.id
  role_definition_id = data.azurerm_role_definition.team[var.role].id
  principal_id       = var.principal_id
}
