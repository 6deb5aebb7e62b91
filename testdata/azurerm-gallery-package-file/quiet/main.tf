variable "gallery_id" {}
variable "link" {}
variable "install" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_gallery_application" "named_like_file" {
  name              = "setup.ps1"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Windows"
}

resource "azurerm_gallery_application" "other_case" {
  name              = "Setup.PS1"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Windows"
}

resource "azurerm_gallery_application" "windows" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Windows"
}

resource "azurerm_gallery_application_version" "already_set" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"
  package_file           = "agent.tar.gz"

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

resource "azurerm_gallery_application_version" "uses_application_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent -C /opt"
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

resource "azurerm_gallery_application_version" "interpolates_application_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf ${azurerm_gallery_application.agent.name} -C /opt"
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

resource "azurerm_gallery_application_version" "equals_application_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.named_like_file.id
  location               = "westeurope"

  manage_action {
    install = "powershell.exe -File setup.ps1"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/setup.ps1"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "equals_it_but_for_case" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.other_case.id
  location               = "westeurope"

  manage_action {
    install = "powershell.exe -File setup.ps1"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/setup.ps1"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "renames_it" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "mv agent agent.tar.gz && tar -xzf agent.tar.gz -C /opt"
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

resource "azurerm_gallery_application_version" "windows_renames_it" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.windows.id
  location               = "westeurope"

  manage_action {
    install = "move .\\Agent .\\agent.msi & msiexec /i agent.msi /qn"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.msi"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "downloads_it" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "curl -fsSL -o agent.tar.gz https://downloads.example.com/latest && tar -xzf agent.tar.gz -C /opt"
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

resource "azurerm_gallery_application_version" "downloads_it_by_its_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "wget https://downloads.example.com/agent.tar.gz && tar -xzf agent.tar.gz -C /opt"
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

resource "azurerm_gallery_application_version" "redirects_into_it" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "curl -fsSL https://downloads.example.com/latest > agent.tar.gz && tar -xzf agent.tar.gz -C /opt"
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

resource "azurerm_gallery_application_version" "never_uses_it" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "apt-get install -y nginx"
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

resource "azurerm_gallery_application_version" "part_of_another_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf /srv/cache/old-agent.tar.gz -C /opt"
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

resource "azurerm_gallery_application_version" "unknown_command" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = var.install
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

resource "azurerm_gallery_application_version" "script_comes_out_of_package" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent && ./install.sh"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "absolute_path" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "bash /opt/tools/setup.sh"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "default_config_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent -C /opt && cp agent_config /etc/agent/agent.yaml"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link                 = "https://example.blob.core.windows.net/apps/agent.tar.gz"
    default_configuration_link = "https://example.blob.core.windows.net/apps/agent.yaml"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
