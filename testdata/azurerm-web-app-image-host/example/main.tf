variable "plan_id" {}

resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:2.1"
    }
  }
}
