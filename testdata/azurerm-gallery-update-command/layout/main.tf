variable "application_id" {}
variable "actions" {}

resource "azurerm_gallery_application_version" "indented_heredoc" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = <<-EOT
      set -e
      # Unpack over the old files.
      tar -xzf agent -C "$${PREFIX:-/opt}" \
        --no-same-owner
      systemctl enable --now agent
    EOT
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

resource "azurerm_gallery_application_version" "flush_heredocs" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = <<EOT
dpkg -i agent
systemctl start agent
EOT
    remove  = <<EOT
systemctl stop agent
dpkg -r agent
EOT
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "comments" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    # Runs as root.
    install = "dpkg -i agent && systemctl start agent" # from the vendor's guide
    remove  = "dpkg -r agent"                          # keeps /etc/agent
    # Nothing else yet.
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "remove_first" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    remove  = "dpkg -r agent"
    install = "dpkg -i agent && systemctl start agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "dynamic_block" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  dynamic "manage_action" {
    for_each = var.actions

    content {
      install = manage_action.value.install
      remove  = manage_action.value.remove
    }
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
