variable "private_registry" {
  default = false
}

data "azurerm_container_registry" "own" {
  count = var.private_registry ? 1 : 0

  name                = "shopimages"
  resource_group_name = "shop"
}

resource "azurerm_linux_web_app" "site" {
  name                = "site"
  location            = "westeurope"
  resource_group_name = "shop"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  site_config {
    application_stack {
      docker_image_name   = "site:1"
      docker_registry_url = one(data.azurerm_container_registry.own[*].login_server)
    }
  }
}
