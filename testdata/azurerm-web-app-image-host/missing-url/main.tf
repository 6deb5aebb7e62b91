variable "plan_id" {}
variable "app_id" {}
variable "tag" {}
variable "containerised" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_linux_web_app" "official_image" {
  name                = "official-image"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "nginx:1.25" # renovate: datasource=docker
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
      docker_image_name = "grafana/grafana:10.4.1"
    }
  }
}

resource "azurerm_linux_web_app" "host_with_port" {
  name                = "host-with-port"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "registry.example.com:5000/team/shop:2.1"
    }
  }
}

resource "azurerm_linux_web_app" "login_server" {
  name                = "login-server"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "${azurerm_container_registry.main.login_server}/shop:${var.tag}"
    }
  }
}

resource "azurerm_linux_web_app" "quotes_and_escapes" {
  name                = "quotes-and-escapes"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:${replace(var.tag, "/[\\s\"]|$${tag}|%%{tag}/", "-")}"
    }
  }
}

resource "azurerm_linux_web_app" "null_url" {
  name                = "null-url"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "example.azurecr.io/shop:2.1"
      docker_registry_url = null
    }
  }
}

resource "azurerm_linux_web_app" "one_line_block" {
  name                = "one-line-block"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack { docker_image_name = "example.azurecr.io/shop:2.1" }
  }
}

resource "azurerm_linux_web_app" "dynamic_block" {
  name                = "dynamic-block"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    dynamic "application_stack" {
      for_each = var.containerised ? [1] : []

      content {
        docker_image_name = "example.azurecr.io/shop:2.1"
      }
    }
  }
}

resource "azurerm_linux_web_app_slot" "linux_slot" {
  name           = "linux-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:2.1"
    }
  }
}

resource "azurerm_windows_web_app" "windows" {
  name                = "windows"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name = "mcr.microsoft.com/dotnet/samples:aspnetapp"
    }
  }
}

resource "azurerm_windows_web_app_slot" "windows_slot" {
  name           = "windows-slot"
  app_service_id = var.app_id

  site_config {
    application_stack {
      docker_image_name = "example.azurecr.io/shop:2.1"
    }
  }
}
