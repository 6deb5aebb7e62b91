variable "principal_id" {
  type = string
}

variable "scope" {
  type = string
}

resource "azurerm_role_definition" "team" {
  for_each = toset(["web", "data"])

  name  = "team"
  scope = var.scope
}

locals {
  web_role = azurerm_role_definition.team["web"].id
}

resource "azurerm_role_assignment" "indexed" {
  for_each = toset(["web", "data"])

  scope              = var.scope
  role_definition_id = azurerm_role_definition.team[each.key].id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "through_local" {
  scope              = var.scope
  role_definition_id = local.web_role
  principal_id       = var.principal_id
}
