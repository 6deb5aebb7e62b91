variable "zone" {
  type = string
}

resource "azurerm_postgresql_flexible_server" "explicit" {
  name                = "explicit"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
  zone                = "1"
}

resource "azurerm_postgresql_flexible_server" "variable" {
  name                = "variable"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
  zone                = var.zone
}

resource "azurerm_postgresql_flexible_server" "ignored" {
  name                = "ignored"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"

  high_availability {
    mode = "ZoneRedundant"
  }

  lifecycle {
    ignore_changes = [zone, high_availability.0.standby_availability_zone]
  }
}

resource "azurerm_mysql_flexible_server" "mysql" {
  name                = "mysql"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
}
