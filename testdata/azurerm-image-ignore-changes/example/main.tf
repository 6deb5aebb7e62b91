variable "blob_uri" {}

resource "azurerm_image" "base" {
  name                = "base"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }
}
