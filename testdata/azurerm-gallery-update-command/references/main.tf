variable "application_id" {}
variable "install" {}

resource "azurerm_gallery_application_version" "variable" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = var.install
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "local_in_other_file" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = local.install
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "local_that_starts_a_service" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = local.install_and_start
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
