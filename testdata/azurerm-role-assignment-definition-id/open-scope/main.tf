variable "scope" {
  type = string
}

resource "azurerm_role_definition" "ops" {
  name  = "ops"
  scope = var.scope
}

resource "azurerm_role_assignment" "same_scope" {
  scope              = var.scope
  principal_id       = "00000000-0000-0000-0000-000000000000"
  role_definition_id = azurerm_role_definition.ops.id
}

resource "azurerm_role_assignment" "subscription" {
  scope              = "/subscriptions/00000000-0000-0000-0000-000000000000"
  principal_id       = "00000000-0000-0000-0000-000000000000"
  role_definition_id = azurerm_role_definition.ops.id
}

resource "azurerm_resource_group" "management_group_tools" {
  name     = "tools"
  location = "westeurope"
}

resource "azurerm_role_assignment" "misleading_name" {
  scope              = azurerm_resource_group.management_group_tools.id
  principal_id       = "00000000-0000-0000-0000-000000000000"
  role_definition_id = azurerm_role_definition.ops.id
}
