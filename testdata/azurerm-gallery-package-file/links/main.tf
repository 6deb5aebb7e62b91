variable "gallery_id" {}
variable "sas" {}
variable "base_url" {}
variable "release" {}
variable "mirror" {}

resource "azurerm_gallery_application" "agent" {
  name              = "agent"
  gallery_id        = var.gallery_id
  location          = "westeurope"
  supported_os_type = "Linux"
}

resource "azurerm_storage_blob" "package" {
  name                   = "releases/agent.tar.gz"
  storage_account_name   = "example"
  storage_container_name = "apps"
  type                   = "Block"
}

resource "azurerm_gallery_application_version" "query_dropped" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz?${var.sas}"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "percent_decoded" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "unzip \"agent 2.0.zip\" -d /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent%202.0.zip"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "decodes_to_template_markers" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "sh 'agent-$${arch}-%%{os}.sh'"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent-%24%7Barch%7D-%25%7Bos%7D.sh"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "decodes_to_quotes" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "sh 'agent-\"lts\".sh'"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent-%22lts%22.sh"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "unknown_host" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "${var.base_url}/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "interpolated_name" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent-${var.release}.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent-${var.release}.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "blob_url" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = azurerm_storage_blob.package.url
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "locals_in_other_file" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = local.install
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = local.link
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "conditional_link" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source {
    media_link = var.mirror ? "https://mirror.blob.core.windows.net/apps/agent.tar.gz" : "https://example.blob.core.windows.net/apps/agent.tar.gz"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "dynamic_source" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  dynamic "source" {
    for_each = [1]

    content {
      media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz"
    }
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "one_line_source" {
  name                   = "1.0.0"
  gallery_application_id = azurerm_gallery_application.agent.id
  location               = "westeurope"

  manage_action {
    install = "tar -xzf agent.tar.gz -C /opt"
    remove  = "rm -r /opt/agent"
  }

  source { media_link = "https://example.blob.core.windows.net/apps/agent.tar.gz" }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}
