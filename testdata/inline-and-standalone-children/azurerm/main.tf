resource "azurerm_key_vault" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"
  sku_name            = "standard"
  tenant_id           = "00000000-0000-0000-0000-000000000000"

  access_policy {
    tenant_id = "00000000-0000-0000-0000-000000000000"
    object_id = "00000000-0000-0000-0000-000000000000"
  }
}

resource "azurerm_key_vault_access_policy" "app" {
  key_vault_id = azurerm_key_vault.main.id
  tenant_id    = "00000000-0000-0000-0000-000000000000"
  object_id    = "11111111-1111-1111-1111-111111111111"
}

resource "azurerm_network_security_group" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"

  security_rule {
    name      = "allow-100"
    priority  = 100
    direction = "Inbound"
    access    = "Allow"
    protocol  = "Tcp"
  }
}

resource "azurerm_network_security_rule" "app" {
  name                        = "allow-200"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = "*"
  destination_address_prefix  = "*"
  resource_group_name         = "main"
  network_security_group_name = azurerm_network_security_group.main.name
}

resource "azurerm_route_table" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"

  route {
    name           = "out"
    address_prefix = "0.0.0.0/0"
    next_hop_type  = "Internet"
  }
}

resource "azurerm_route" "app" {
  name                = "app"
  resource_group_name = "main"
  route_table_name    = azurerm_route_table.main.name
  address_prefix      = "10.1.0.0/16"
  next_hop_type       = "VnetLocal"
}

resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"
  address_space       = ["10.0.0.0/16"]

  subnet {
    name             = "web"
    address_prefixes = ["10.0.1.0/24"]
  }
}

resource "azurerm_subnet" "app" {
  name                 = "app"
  resource_group_name  = "main"
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.0.2.0/24"]
}

resource "azurerm_storage_account" "main" {
  name                     = "main"
  location                 = "westeurope"
  resource_group_name      = "main"
  account_tier             = "Standard"
  account_replication_type = "LRS"

  network_rules {
    default_action = "Deny"
  }
}

resource "azurerm_storage_account_network_rules" "app" {
  storage_account_id = azurerm_storage_account.main.id
  default_action     = "Allow"
}
