resource "azurerm_postgresql_flexible_server" "both_zones" {
  name                = "both-zones"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
  zone                = "1"

  high_availability {
    mode                      = "ZoneRedundant"
    standby_availability_zone = "2"
  }
}
