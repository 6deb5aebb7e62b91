variable "application_id" {}

resource "azurerm_gallery_application_version" "agent" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
