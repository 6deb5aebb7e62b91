resource "azurerm_subnet" "apps" {
  name                 = "apps"
  resource_group_name  = "shop"
  virtual_network_name = "shop"
  address_prefixes     = ["10.0.1.0/24"]

  delegation {
    name = "service"

    service_delegation {
      name = "Microsoft.Web/serverFarms"
    }
  }
}
