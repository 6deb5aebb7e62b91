variable "plan_id" {}

resource "azurerm_linux_web_app" "name_ignored" {
  name                = "name-ignored"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:2.1"
    }
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker_image_name]
  }
}

resource "azurerm_linux_web_app" "host_inside_local" {
  name                = "host-inside-local"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = local.image
    }
  }
}
