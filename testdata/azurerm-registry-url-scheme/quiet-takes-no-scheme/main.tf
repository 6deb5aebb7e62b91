variable "environment_id" {}
variable "app_id" {}

resource "azurerm_container_app" "registry_server" {
  name                         = "orders"
  resource_group_name          = "apps"
  container_app_environment_id = var.environment_id
  revision_mode                = "Single"

  registry {
    server   = "example.azurecr.io"
    identity = "System"
  }

  template {
    container {
      name   = "orders"
      image  = "example.azurecr.io/orders:1.4.0"
      cpu    = 0.25
      memory = "0.5Gi"
    }
  }
}

resource "azurerm_container_group" "image_registry_credential" {
  name                = "orders"
  location            = "westeurope"
  resource_group_name = "apps"
  os_type             = "Linux"

  image_registry_credential {
    server = "example.azurecr.io"
  }

  container {
    name   = "orders"
    image  = "example.azurecr.io/orders:1.4.0"
    cpu    = 1
    memory = 1
  }
}

resource "azurerm_app_service_source_control" "source_control" {
  app_id = var.app_id

  github_action_configuration {
    container_configuration {
      registry_url = "example.azurecr.io"
      image_name   = "orders"
    }
  }
}
