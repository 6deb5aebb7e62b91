variable "enabled" {
  type = bool
}

resource "azurerm_ip_group" "set_inline" {
  name                = "setinline"
  location            = "westeurope"
  resource_group_name = "main"
  cidrs               = ["10.0.0.0/24"]
}

resource "azurerm_ip_group_cidr" "set_inline" {
  ip_group_id = azurerm_ip_group.set_inline.id
  cidr        = "10.1.0.0/24"
}

resource "azurerm_ip_group" "optional_helper" {
  name                = "optionalhelper"
  location            = "westeurope"
  resource_group_name = "main"
}

resource "azurerm_ip_group_cidr" "optional_helper" {
  count = var.enabled ? 1 : 0

  ip_group_id = azurerm_ip_group.optional_helper.id
  cidr        = "10.1.0.0/24"
}

resource "azurerm_ip_group" "same_switch" {
  count = var.enabled ? 1 : 0

  name                = "sameswitch"
  location            = "westeurope"
  resource_group_name = "main"
}

resource "azurerm_ip_group_cidr" "same_switch" {
  count = var.enabled ? 1 : 0

  ip_group_id = azurerm_ip_group.same_switch[0].id
  cidr        = "10.1.0.0/24"
}
