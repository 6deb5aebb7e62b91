variable "plan_id" {
  type = string
}

resource "azurerm_linux_web_app" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [site_config["always_on"]]
  }
}
