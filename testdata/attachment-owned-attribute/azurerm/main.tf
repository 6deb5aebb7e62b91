variable "key_id" {
  type = string
}

variable "interface_id" {
  type = string
}

variable "version_id" {
  type = string
}

resource "azurerm_storage_account" "main" {
  name                     = "main"
  location                 = "westeurope"
  resource_group_name      = "main"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_account_customer_managed_key" "main" {
  storage_account_id = azurerm_storage_account.main.id
  key_vault_key_id   = var.key_id
}

resource "azurerm_servicebus_namespace" "main" {
  name                = "orders"
  location            = "westeurope"
  resource_group_name = "main"
  sku                 = "Premium"
}

resource "azurerm_servicebus_namespace_customer_managed_key" "main" {
  namespace_id     = azurerm_servicebus_namespace.main.id
  key_vault_key_id = var.key_id
}

resource "azurerm_linux_virtual_machine" "main" {
  name                  = "main"
  location              = "westeurope"
  resource_group_name   = "main"
  size                  = "Standard_B1s"
  admin_username        = "ops"
  source_image_id       = var.version_id
  network_interface_ids = [var.interface_id]

  os_disk {
    caching              = "None"
    storage_account_type = "Standard_LRS"
  }
}

resource "azurerm_virtual_machine_gallery_application_assignment" "main" {
  virtual_machine_id             = azurerm_linux_virtual_machine.main.id
  gallery_application_version_id = var.version_id
}

resource "azurerm_ip_group" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"
}

resource "azurerm_ip_group_cidr" "main" {
  ip_group_id = azurerm_ip_group.main.id
  cidr        = "10.1.0.0/24"
}

resource "azurerm_mssql_server" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"
  version             = "12.0"

  azuread_administrator {
    login_username              = "admins"
    object_id                   = "00000000-0000-0000-0000-000000000000"
    azuread_authentication_only = true
  }
}

resource "azurerm_mssql_server_transparent_data_encryption" "main" {
  server_id        = azurerm_mssql_server.main.id
  key_vault_key_id = var.key_id
}
