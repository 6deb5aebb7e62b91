variable "gallery_id" {}
variable "link" {}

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

resource "azurerm_gallery_application_version" "archive_before_script" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz && ./install.sh"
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

resource "azurerm_gallery_application_version" "installer" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i ./agent_2.0_amd64.deb"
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

resource "azurerm_gallery_application_version" "script" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "bash setup.sh --log /var/log/agent.log"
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

resource "azurerm_gallery_application_version" "windows_installer" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.windows.id
  location               = "westeurope"

  manage_action {
    install = "msiexec /i agent.msi /qn"
    remove  = "winget uninstall agent"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
