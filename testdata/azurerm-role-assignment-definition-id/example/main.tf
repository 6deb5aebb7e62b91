variable "principal_id" {
  type = string
}

variable "scope" {
  type = string
}

resource "azurerm_role_definition" "operator" {
  name  = "operator"
  scope = var.scope
}

resource "azurerm_role_assignment" "operator" {
  scope              = var.scope
  role_definition_id = azurerm_role_definition.operator.id
  principal_id       = var.principal_id
}
