variable "enabled" {
  type = bool
}

resource "azurerm_postgresql_flexible_server" "growth_off" {
  name                = "growthoff"
  location            = "westeurope"
  resource_group_name = "main"
  storage_mb          = 32768
  auto_grow_enabled   = false
}

resource "azurerm_postgresql_flexible_server" "growth_unset" {
  name                = "growthunset"
  location            = "westeurope"
  resource_group_name = "main"
  storage_mb          = 32768
}

resource "azurerm_postgresql_flexible_server" "size_unset" {
  name                = "sizeunset"
  location            = "westeurope"
  resource_group_name = "main"
  auto_grow_enabled   = true
}

resource "azurerm_postgresql_flexible_server" "ignored" {
  name                = "ignored"
  location            = "westeurope"
  resource_group_name = "main"
  storage_mb          = 32768
  auto_grow_enabled   = true

  lifecycle {
    ignore_changes = [storage_mb]
  }
}

resource "google_sql_database_instance" "fixed_in_current_releases" {
  database_version = "POSTGRES_16"

  settings {
    tier      = "db-custom-2-7680"
    disk_size = 20
  }
}
