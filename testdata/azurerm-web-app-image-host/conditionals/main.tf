variable "plan_id" {}
variable "canary" {}

resource "azurerm_linux_web_app" "same_host" {
  name                = "same-host"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = var.canary ? "example.azurecr.io/shop:next" : "example.azurecr.io/shop:2.1"
    }
  }
}

resource "azurerm_linux_web_app" "different_hosts" {
  name                = "different-hosts"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = var.canary ? "ghcr.io/example/shop:next" : "example.azurecr.io/shop:2.1"
    }
  }
}
