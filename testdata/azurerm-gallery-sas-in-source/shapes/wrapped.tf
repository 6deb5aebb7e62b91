resource "azurerm_gallery_application_version" "wrapped_local_in_other_file" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "${local.link}"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
