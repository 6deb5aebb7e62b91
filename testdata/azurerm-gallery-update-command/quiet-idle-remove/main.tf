variable "application_id" {
  type = string
}

variable "link" {
  type = string
}

variable "windows" {
  type = bool
}

locals {
  nothing = "true"
}

resource "azurerm_gallery_application_version" "silenced" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "echo 'keeps ${var.application_id}' >/dev/null 2>&1; :"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "cmd" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "cmd /c exit /b 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "powershell" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "powershell.exe -Command \"Write-Host kept\""
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "conditional" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = var.windows ? "REM stays (on purpose)" : "sh -c '${local.nothing}'"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "heredoc" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = <<-EOT
      #!/bin/sh
      exit 0
    EOT
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
