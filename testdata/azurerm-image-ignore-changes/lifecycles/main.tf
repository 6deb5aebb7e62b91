variable "blob_uri" {}
variable "from_blob" {}

resource "azurerm_image" "dynamic_os_disk" {
  name                = "dynamic-os-disk"
  location            = "westeurope"
  resource_group_name = "images"

  dynamic "os_disk" {
    for_each = var.from_blob ? [1] : []

    content {
      os_type      = "Linux"
      os_state     = "Generalized"
      blob_uri     = var.blob_uri
      storage_type = "Standard_LRS"
    }
  }
}

resource "azurerm_image" "comment_before_brace" {
  name                = "comment-before-brace"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  # Built by the nightly job.
}

resource "azurerm_image" "empty_lifecycle" {
  name                = "empty-lifecycle"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {}
}

resource "azurerm_image" "one_line_lifecycle" {
  name                = "one-line-lifecycle"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle { prevent_destroy = true }
}

resource "azurerm_image" "one_line_list" {
  name                = "one-line-list"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle { ignore_changes = [tags] }
}

resource "azurerm_image" "other_argument" {
  name                = "other-argument"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    create_before_destroy = true # scale sets use it
  }
}

resource "azurerm_image" "precondition" {
  name                = "precondition"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    precondition {
      condition     = endswith(var.blob_uri, ".vhd")
      error_message = "The blob must be a \"fixed\" VHD."
    }
  }
}

resource "azurerm_image" "empty_list" {
  name                = "empty-list"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = []
  }
}

resource "azurerm_image" "inline_list" {
  name                = "inline-list"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [tags["built"], zone_resilient] # set by policy
  }
}

resource "azurerm_image" "multi_line_list" {
  name                = "multi-line-list"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [
      tags, # set by policy
    ]
  }
}

resource "azurerm_image" "no_trailing_comma" {
  name                = "no-trailing-comma"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [
      zone_resilient,
      tags # set by policy
    ]
  }
}

resource "azurerm_image" "quoted_list" {
  name                = "quoted-list"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = ["tags"]
  }
}

resource "azurerm_image" "only_a_child_listed" {
  name                = "only-a-child-listed"
  location            = "westeurope"
  resource_group_name = "images"

  os_disk {
    os_type      = "Linux"
    os_state     = "Generalized"
    blob_uri     = var.blob_uri
    storage_type = "Standard_LRS"
  }

  lifecycle {
    ignore_changes = [os_disk[0].size_gb]
  }
}
