variable "name" {
  type = string
}

variable "gallery_application_id" {
  type = string
}

variable "package_file" {
  type    = string
  default = null
}

variable "manage_action" {
  type = object({ install = string, remove = string, update = optional(string) })
}

variable "source_artifact" {
  type = object({ media_link = string })
}

resource "azurerm_gallery_application_version" "this" {
  name                   = var.name
  gallery_application_id = var.gallery_application_id
  location               = "westeurope"
  package_file           = var.package_file

  manage_action {
    install = var.manage_action.install
    remove  = var.manage_action.remove
    update  = var.manage_action.update
  }

  source {
    media_link = var.source_artifact.media_link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
