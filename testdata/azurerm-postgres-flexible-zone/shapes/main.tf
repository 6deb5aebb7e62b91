variable "highly_available" {
  type = bool
}

resource "azurerm_postgresql_flexible_server" "null_zone" {
  name                = "null-zone"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
  zone                = null

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "azurerm_postgresql_flexible_server" "neither_zone" {
  name                = "neither-zone"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"

  high_availability {
    mode = "ZoneRedundant"
  }
}

resource "azurerm_postgresql_flexible_server" "dynamic_standby" {
  name                = "dynamic-standby"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"

  dynamic "high_availability" {
    for_each = var.highly_available ? [1] : []
    content {
      mode = "ZoneRedundant"
    }
  }
}

resource "azurerm_postgresql_flexible_server" "no_standby_zone" {
  name                = "no-standby-zone"
  resource_group_name = "shop"
  location            = "westeurope"
  sku_name            = "GP_Standard_D2ds_v4"
  zone                = "1"

  high_availability {
    mode = "ZoneRedundant"
  }
}
