variable "application_id" {
  default = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/apps/providers/Microsoft.Compute/galleries/main/applications/agent"
}

resource "azurerm_gallery_application_version" "this" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz"
    update  = "tar -xzf agent.tar.gz"
    remove  = "rm -r agent-1"
  }

  source {
    media_link = "https://example.com/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
