variable "plan_id" {}

resource "azurerm_container_registry" "main" {
  name                = "examplemain"
  location            = "westeurope"
  resource_group_name = "apps"
  sku                 = "Basic"
}

resource "azurerm_linux_web_app" "literal" {
  name                = "literal"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "example.azurecr.io/shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }
}

resource "azurerm_linux_web_app" "url_with_trailing_slash" {
  name                = "url-with-trailing-slash"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "example.azurecr.io/shop:2.1"
      docker_registry_url = "https://example.azurecr.io/"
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
      docker_image_name   = "${azurerm_container_registry.main.login_server}/shop:2.1"
      docker_registry_url = "https://${azurerm_container_registry.main.login_server}"
    }
  }
}
