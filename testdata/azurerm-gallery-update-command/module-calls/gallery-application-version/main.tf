variable "name" {}
variable "gallery_application_id" {}
variable "location" {}

variable "package_file" {
  default = null
}

variable "config_file" {
  default = null
}

variable "manage_action" {
  type = object({ install = string, remove = string, update = optional(string) })
}

variable "source_artifact" {
  type = object({ media_link = string, default_configuration_link = optional(string) })
}

resource "azurerm_gallery_application_version" "this" {
  name                   = var.name
  gallery_application_id = var.gallery_application_id
  location               = var.location
  package_file           = var.package_file
  config_file            = var.config_file

  manage_action {
    install = var.manage_action.install
    remove  = var.manage_action.remove
    update  = var.manage_action.update
  }

  source {
    media_link                 = var.source_artifact.media_link
    default_configuration_link = var.source_artifact.default_configuration_link
  }

  target_region {
    name                   = var.location
    regional_replica_count = 1
  }
}
