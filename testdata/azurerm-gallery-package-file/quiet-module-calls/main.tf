variable "application_id" {}
variable "application" {}

module "already_set" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"
  package_file           = "agent.tar.gz"

  manage_action = { install = "tar -xzf agent.tar.gz -C /opt", remove = "rm -r /opt/agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz" }
}

module "interpolates_name_on_vm" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = {
    install = "tar -xzf ${var.application.package_filename_on_vm} && ./install.sh"
    remove  = "rm -r /opt/agent"
  }

  source_artifact = { media_link = var.application.link }
}

module "other_module" {
  source = "./scheduled-task"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "tar -xzf agent.tar.gz -C /opt", remove = "rm -r /opt/agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz" }
}
