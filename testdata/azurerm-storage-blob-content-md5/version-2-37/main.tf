terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 2.37.0"
    }
  }
}

resource "azurerm_storage_blob" "page" {
  name                   = "index.html"
  storage_account_name   = "shop"
  storage_container_name = "site"
  type                   = "Block"
  source                 = "${path.module}/index.html"
}
