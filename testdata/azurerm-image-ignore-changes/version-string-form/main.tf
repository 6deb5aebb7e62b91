terraform {
  required_providers {
    azurerm = "< 3.0"
  }
}

variable "blob_uri" {}

resource "azurerm_image" "may_be_old" {
  name                = "may-be-old"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type  = "Linux"
    os_state = "Generalized"
    blob_uri = var.blob_uri
  }
}
