variable "application_id" {}

resource "azurerm_gallery_application_version" "several_regions" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "northeurope"
    regional_replica_count = 1
  }

  target_region {
    name                   = "eastus"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "dynamic_over_literals" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  dynamic "target_region" {
    for_each = ["northeurope", "eastus"]

    content {
      name                   = target_region.value
      regional_replica_count = 1
    }
  }
}
