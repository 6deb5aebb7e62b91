variable "plan_id" {}
variable "image" {}
variable "registry_url" {}

resource "azurerm_linux_web_app" "split" {
  name                = "split"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}

resource "azurerm_linux_web_app" "namespace_is_no_host" {
  name                = "namespace-is-no-host"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "grafana/grafana:10.4.1"
      docker_registry_url = "https://index.docker.io"
    }
  }
}

resource "azurerm_linux_web_app" "unknown_name_with_url" {
  name                = "unknown-name-with-url"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = var.image
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}

resource "azurerm_linux_web_app" "unknown_url" {
  name                = "unknown-url"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = var.registry_url
    }
  }
}

resource "azurerm_linux_web_app" "no_container" {
  name                = "no-container"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      node_version = "20-lts"
    }
  }
}
