variable "gallery_id" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application_version" "agent" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
