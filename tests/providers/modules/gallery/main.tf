resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = "/subscriptions/${local.guid}/resourceGroups/apps/providers/Microsoft.Compute/galleries/fleet"
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application_version" "direct" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C \"$${PREFIX}\" && cp agent.yaml /etc/ && systemctl start agent"
    remove  = "systemctl stop agent"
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

module "wrapped" {
  source = "./gallery-application-version"

  name                   = "2.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id

  manage_action   = { install = "dpkg -i agent.deb && systemctl enable --now agent", remove = "dpkg -r agent" }
  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent.deb" }
}
