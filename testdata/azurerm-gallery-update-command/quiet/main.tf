variable "application_id" {}
variable "update" {}
variable "actions" {}

resource "azurerm_gallery_application_version" "has_update" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent && systemctl start agent"
    remove  = "dpkg -r agent"
    update  = "dpkg -i agent && systemctl restart agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "update_from_variable" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent && systemctl start agent"
    remove  = "dpkg -r agent"
    update  = var.update
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

module "has_update" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "dpkg -i agent", remove = "dpkg -r agent", update = "dpkg -i agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "has_quoted_update" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { "install" = "dpkg -i agent", "remove" = "dpkg -r agent", "update" = "dpkg -i agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "unknown_object" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = var.actions

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "merged_with_unknown" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = merge({ install = "dpkg -i agent", remove = "dpkg -r agent" }, var.actions)

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "other_module" {
  source = "./scheduled-task"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "dpkg -i agent", remove = "dpkg -r agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}
