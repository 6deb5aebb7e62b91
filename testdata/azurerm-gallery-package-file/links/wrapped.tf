resource "azurerm_gallery_application_version" "wrapped_blob_id" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "${azurerm_storage_blob.package.id}"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
