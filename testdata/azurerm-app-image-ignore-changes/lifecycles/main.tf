variable "plan_id" {}

resource "azurerm_linux_web_app" "one_line_lifecycle" {
  name                = "one-line-lifecycle"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle { prevent_destroy = true }
}

resource "azurerm_linux_web_app" "inline_list" {
  name                = "inline-list"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "azurerm_linux_web_app" "multi_line_list" {
  name                = "multi-line-list"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = [
      app_settings["BUILD_ID"], # set by the pipeline
      site_config[0].always_on
    ]
  }
}
