variable "application_id" {}

module "one_line" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "dpkg -i agent && systemctl start agent", remove = "dpkg -r agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "several_lines" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = {
    install = "dpkg -i agent && systemctl start agent"
    remove  = "dpkg -r agent" # keeps /etc/agent
  }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "trailing_commas" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = {
    install = "dpkg -i agent",
    remove  = "dpkg -r agent",
  }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "quoted_keys_and_colons" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = {
    "install" : "dpkg -i agent",
    "remove" : "dpkg -r agent"
  }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "heredoc" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = {
    install = <<-EOT
      set -e
      # Unpack over the old files.
      tar -xzf agent -C "$${PREFIX:-/opt}" \
        --no-same-owner
      systemctl enable --now agent
    EOT
    remove  = "dpkg -r agent"
  }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

module "object_in_local" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = local.actions

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent" }
}

locals {
  actions = { install = "dpkg -i agent", remove = "dpkg -r agent" }
}
