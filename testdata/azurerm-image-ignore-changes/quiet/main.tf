variable "blob_uri" {}
variable "machine_id" {}

resource "azurerm_image" "listed" {
  name                = "listed"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [os_disk]
  }
}

resource "azurerm_image" "listed_quoted" {
  name                = "listed-quoted"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = ["os_disk"]
  }
}

resource "azurerm_image" "listed_with_index" {
  name                = "listed-with-index"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [os_disk[0]]
  }
}

resource "azurerm_image" "listed_with_legacy_index" {
  name                = "listed-with-legacy-index"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [tags, os_disk.0]
  }
}

resource "azurerm_image" "all" {
  name                = "all"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = all
  }
}

resource "azurerm_image" "no_os_disk" {
  name                = "no-os-disk"
  location            = "westeurope"
  resource_group_name = "images"

  source_virtual_machine_id = var.machine_id
}

data "azurerm_image" "data_source" {
  name                = "base"
  resource_group_name = "images"
}
