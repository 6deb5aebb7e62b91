variable "application_id" {
  type = string
}

variable "link" {
  type = string
}

resource "azurerm_gallery_application_version" "switch" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "sensor.exe /S"
    remove  = "exit 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "name" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "SensorSetup.exe"
    remove  = "exit 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "in_shell" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "cmd.exe /c sensor.exe --silent"
    remove  = "exit 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "after_program" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "taskkill.exe /im sensor.exe & sensor.exe /quiet"
    remove  = "exit 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "started" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "start /wait msiexec.exe /i sensor.msi"
    remove  = "exit 0"
  }

  source {
    media_link = var.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
