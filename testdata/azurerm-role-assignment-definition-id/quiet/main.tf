variable "principal_id" {
  type = string
}

variable "scope" {
  type = string
}

resource "azurerm_resource_group" "shop" {
  name     = "shop"
  location = "westeurope"
}

resource "azurerm_role_definition" "operator" {
  name  = "operator"
  scope = var.scope
}

data "azurerm_role_definition" "reader" {
  name = "Reader"
}

data "azurerm_role_definition" "scoped" {
  name  = "Reader"
  scope = var.scope
}

data "azurerm_subscription" "current" {}

resource "azurerm_management_group" "platform" {
  name = "platform"
}

resource "azurerm_role_assignment" "resource_id" {
  scope              = var.scope
  role_definition_id = azurerm_role_definition.operator.role_definition_resource_id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "id_taken_apart" {
  scope              = var.scope
  role_definition_id = split("|", azurerm_role_definition.operator.id)[0]
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "scoped_lookup" {
  scope              = azurerm_resource_group.shop.id
  role_definition_id = data.azurerm_role_definition.scoped.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "prefixed" {
  scope              = azurerm_resource_group.shop.id
  role_definition_id = "${data.azurerm_subscription.current.id}${data.azurerm_role_definition.reader.id}"
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "management_group" {
  scope              = azurerm_management_group.platform.id
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "management_group_literal" {
  scope              = "/providers/Microsoft.Management/managementGroups/platform"
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "unknown_scope" {
  scope              = var.scope
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.principal_id
}

resource "azurerm_role_assignment" "ignored" {
  scope              = azurerm_resource_group.shop.id
  role_definition_id = data.azurerm_role_definition.reader.id
  principal_id       = var.principal_id

  lifecycle {
    ignore_changes = [role_definition_id]
  }
}
