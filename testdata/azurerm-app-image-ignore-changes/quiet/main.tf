variable "plan_id" {}

resource "azurerm_linux_function_app" "tag_listed" {
  name                 = "tag-listed"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://example.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker[0].image_tag]
  }
}

resource "azurerm_linux_function_app" "docker_block_listed" {
  name                 = "docker-block-listed"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      docker {
        registry_url = "https://example.azurecr.io"
        image_name   = "orders"
        image_tag    = "1.4.0"
      }
    }
  }

  lifecycle {
    ignore_changes = [site_config[0].application_stack[0].docker]
  }
}

resource "azurerm_linux_web_app" "legacy_indexes" {
  name                = "legacy-indexes"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = [site_config.0.application_stack.0.docker_image_name]
  }
}

resource "azurerm_linux_web_app" "quoted" {
  name                = "quoted"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = ["site_config[0].application_stack[0].docker_image_name"]
  }
}

resource "azurerm_linux_web_app" "parent_listed" {
  name                = "parent-listed"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = [site_config]
  }
}

resource "azurerm_linux_web_app" "all" {
  name                = "all"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      docker_image_name   = "shop:2.1"
      docker_registry_url = "https://example.azurecr.io"
    }
  }

  lifecycle {
    ignore_changes = all
  }
}

resource "azurerm_linux_web_app" "no_container" {
  name                = "no-container"
  location            = "westeurope"
  resource_group_name = "apps"
  service_plan_id     = var.plan_id

  site_config {
    application_stack {
      node_version = "20-lts"
    }
  }
}

resource "azurerm_linux_function_app" "no_container" {
  name                 = "no-container"
  location             = "westeurope"
  resource_group_name  = "apps"
  service_plan_id      = var.plan_id
  storage_account_name = "appstate"

  site_config {
    application_stack {
      python_version = "3.11"
    }
  }
}
