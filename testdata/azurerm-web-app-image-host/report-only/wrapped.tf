resource "azurerm_linux_web_app" "host_inside_wrapped_local" {
  name                = "host-inside-wrapped-local"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "${local.image}"
    }
  }
}
