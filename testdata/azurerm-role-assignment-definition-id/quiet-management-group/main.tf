variable "principal_id" {
  type = string
}

variable "scope" {
  type = string
}

data "azurerm_subscription" "current" {}

resource "azurerm_management_group" "corp" {
  name = "corp"
}

resource "azurerm_role_definition" "auditor" {
  name  = "auditor"
  scope = azurerm_management_group.corp.id
}

resource "azurerm_role_definition" "operator" {
  name  = "operator"
  scope = data.azurerm_subscription.current.id
}

resource "azurerm_role_assignment" "at_the_group" {
  scope              = azurerm_management_group.corp.id
  role_definition_id = azurerm_role_definition.auditor.role_definition_resource_id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "scope_unknown" {
  scope              = var.scope
  role_definition_id = azurerm_role_definition.auditor.role_definition_resource_id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "subscription_role" {
  scope              = data.azurerm_subscription.current.id
  role_definition_id = azurerm_role_definition.operator.role_definition_resource_id
  principal_id       = var.principal_id
}
