resource "azurerm_gallery_application" "agent" {
  name              = "metrics-agent"
  gallery_id        = var.gallery_id
  location          = var.location
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application_version" "agent" {
  name                   = "2.3.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = var.location

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt && systemctl start agent"
    remove  = "systemctl stop agent && rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = var.location
    regional_replica_count = 1
  }
}
