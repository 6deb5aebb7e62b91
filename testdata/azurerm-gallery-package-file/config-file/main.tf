variable "gallery_id" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application_version" "both_missing" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt && cp agent.yaml /etc/agent/"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link                 = "https://example.blob.core.windows.net/apps/agent.tar.gz"
    default_configuration_link = "https://example.blob.core.windows.net/apps/agent.yaml"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "only_config_missing" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"
  package_file           = "agent.tar.gz" # as uploaded

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt && /opt/agent/setup --config=agent.yaml"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link                 = "https://example.blob.core.windows.net/apps/agent.tar.gz"
    default_configuration_link = "https://example.blob.core.windows.net/apps/agent.yaml"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
