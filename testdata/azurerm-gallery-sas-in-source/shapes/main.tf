variable "application_id" {}
variable "release" {}
variable "private" {}

resource "azurerm_gallery_application_version" "configuration_link" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link                 = "https://example.blob.core.windows.net/apps/agent"
    default_configuration_link = "https://example.blob.core.windows.net/apps/agent.yaml?sig=EXAMPLE&sp=r"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "template" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/${var.release}/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "token_in_local" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = "https://example.blob.core.windows.net/apps/agent${local.token}"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "one_branch" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  source {
    media_link = var.private ? "https://example.blob.core.windows.net/apps/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE" : "https://example.blob.core.windows.net/apps/agent"
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

resource "azurerm_gallery_application_version" "dynamic_source" {
  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action {
    install = "dpkg -i agent"
    remove  = "dpkg -r agent"
  }

  dynamic "source" {
    for_each = [1]

    content {
      media_link = "https://example.blob.core.windows.net/apps/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE"
    }
  }

  target_region {
    name                   = "westeurope"
    regional_replica_count = 1
  }
}

module "module_call" {
  source = "./gallery-application-version"

  name                   = "1.0.0"
  gallery_application_id = var.application_id
  location               = "westeurope"

  manage_action = { install = "dpkg -i agent", remove = "dpkg -r agent" }

  source_artifact = { media_link = "https://example.blob.core.windows.net/apps/agent?sv=2022-11-02&sr=b&sp=r&sig=EXAMPLE" }
}
