variable "delegated" {
  type = bool
}

locals {
  service = "Microsoft.DBforMySQL/flexibleServers"
}

resource "azurerm_subnet" "containers" {
  name                 = "containers"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefixes     = ["10.0.1.0/24"]

  delegation {
    name = "service"

    service_delegation {
      name = "Microsoft.ContainerInstance/containerGroups"
    }
  }
}

resource "azurerm_subnet" "dynamic" {
  name                 = "dynamic"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefixes     = ["10.0.1.0/24"]

  dynamic "delegation" {
    for_each = var.delegated ? [1] : []
    content {
      name = "service"

      service_delegation {
        name = "Microsoft.DBforPostgreSQL/flexibleServers"
      }
    }
  }
}

resource "azurerm_subnet" "empty_list" {
  name                 = "empty-list"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefixes     = ["10.0.1.0/24"]

  delegation {
    name = "service"

    service_delegation {
      name    = "Microsoft.Web/serverFarms"
      actions = []
    }
  }
}

resource "azurerm_subnet" "name_in_local" {
  name                 = "name-in-local"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefixes     = ["10.0.1.0/24"]

  delegation {
    name = "service"

    service_delegation {
      name = local.service
    }
  }
}
