resource "azurerm_image" "base" {
  name                = "debian-base"
  resource_group_name = "fleet"
  location            = var.location

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = "https://example.blob.core.windows.net/disks/debian-base.vhd"
    storage_type = "Standard_LRS"
  }
}
