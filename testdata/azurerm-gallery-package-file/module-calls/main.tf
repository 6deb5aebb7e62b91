variable "gallery_id" {}
variable "application_id" {}
variable "link" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

module "one_line" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action = { install = "tar -xzf agent.tar.gz -C /opt", remove = "rm -r /opt/agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz" }
}

module "several_lines_with_config" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action = {
    install = "tar -xzf agent.tar.gz -C /opt && cp agent.yaml /etc/agent/"
    remove  = "rm -r /opt/agent"
  }

  source_artifact = {
    media_link                 = "https://example.blob.core.windows.net/apps/agent.tar.gz"
    default_configuration_link = "https://example.blob.core.windows.net/apps/agent.yaml"
  }
}

module "unknown_link_and_application" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "tar -xzf agent.tar.gz -C /opt", remove = "rm -r /opt/agent" }

  source_artifact = { media_link = var.link }
}
