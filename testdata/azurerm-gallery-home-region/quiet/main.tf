variable "application_id" {}
variable "location" {}
variable "regions" {}

resource "azurerm_gallery_application_version" "listed" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "northeurope"
    regional_replica_count = 1
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "display_name" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "West Europe"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "same_reference" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = var.location

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = var.location
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "unknown_location" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = var.location

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "one_unknown_region" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "northeurope"
    regional_replica_count = 1
  }

  target_region {
    name                   = var.location
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "dynamic_over_variable" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "northeurope"
    regional_replica_count = 1
  }

  dynamic "target_region" {
    for_each = var.regions

    content {
      name                   = target_region.value
      regional_replica_count = 1
    }
  }
}

resource "azurerm_gallery_application_version" "dynamic_over_literals" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  dynamic "target_region" {
    for_each = ["northeurope", "westeurope"]

    content {
      name                   = target_region.value
      regional_replica_count = 1
    }
  }
}
