variable "principal_id" {
  type = string
}

variable "scope" {
  type = string
}

variable "management_group_id" {
  type = string
}

locals {
  group = "/providers/Microsoft.Management/managementGroups/labs"
}

data "azurerm_subscription" "current" {}

resource "azurerm_management_group" "corp" {
  name = "corp"
}

resource "azurerm_role_definition" "auditor" {
  name  = "auditor"
  scope = azurerm_management_group.corp.id
}

resource "azurerm_role_definition" "tester" {
  name  = "tester"
  scope = local.group
}

resource "azurerm_role_definition" "reader" {
  name  = "reader"
  scope = var.management_group_id
}

resource "azurerm_role_assignment" "in_subscription" {
  scope              = data.azurerm_subscription.current.id
  role_definition_id = azurerm_role_definition.auditor.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "by_resource_id" {
  scope              = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/lab"
  role_definition_id = azurerm_role_definition.tester.role_definition_resource_id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "at_the_group" {
  scope              = azurerm_management_group.corp.id
  role_definition_id = azurerm_role_definition.auditor.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "scope_unknown" {
  scope              = var.scope
  role_definition_id = azurerm_role_definition.auditor.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "probably_a_group" {
  scope              = data.azurerm_subscription.current.id
  role_definition_id = azurerm_role_definition.reader.id
  principal_id       = var.principal_id
}
