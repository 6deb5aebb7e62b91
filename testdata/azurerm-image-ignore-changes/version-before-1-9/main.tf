provider "azurerm" {
  version = "~> 1.8.0"
}

variable "blob_uri" {}

resource "azurerm_image" "quoted_entry" {
  name                = "base"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type  = "Linux"
    os_state = "Generalized"
    blob_uri = "${var.blob_uri}"
  }
}
