resource "azurerm_gallery_application_version" "locals_in_other_file" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = local.home

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "${local.replica}"
    regional_replica_count = 1
  }
}
