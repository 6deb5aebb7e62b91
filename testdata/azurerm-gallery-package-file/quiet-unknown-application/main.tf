variable "application_id" {}
variable "link" {}

resource "azurerm_gallery_application_version" "script_comes_out_of_package" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent && ./install.sh"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "renames_it" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "mv app app.exe && ./app.exe"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/app.exe"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
