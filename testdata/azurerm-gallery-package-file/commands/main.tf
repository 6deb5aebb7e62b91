variable "gallery_id" {}
variable "application_id" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application" "windows" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Windows"
}

resource "azurerm_gallery_application_version" "dot_slash" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "chmod +x ./setup.sh && ./setup.sh"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/setup.sh"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "heredoc" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = <<-EOT
      set -e
      tar -xzf agent.tar.gz -C "$${PREFIX:-/opt}"
    EOT
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "used_only_by_update" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "echo staged"
    remove  = "rm -r /opt/agent"
    update  = "tar -xzf agent.tar.gz -C /opt"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "moved_away" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "mv agent.tar.gz /opt/ && cd /opt && tar -xzf agent.tar.gz"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "windows_backslash" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.windows.id
  location               = "westeurope"

  manage_action {
    install = "powershell.exe -File .\\install.ps1"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/install.ps1"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "windows_ignores_case" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.windows.id
  location               = "westeurope"

  manage_action {
    install = "msiexec /i AGENT.MSI /qn"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/Agent.msi"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "unknown_application" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
