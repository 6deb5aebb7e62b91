variable "plan_id" {
  type = string
}

variable "package_url" {
  type = string
}

variable "settings" {
  type = map(string)
}

resource "azurerm_linux_function_app" "url" {
  name                 = "url"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_RUN_FROM_PACKAGE = "https://shop.blob.core.windows.net/code/orders.zip"
  }

  site_config {}
}

resource "azurerm_linux_function_app" "reference" {
  name                 = "reference"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_RUN_FROM_PACKAGE = var.package_url
  }

  site_config {}
}

resource "azurerm_linux_function_app" "turned_off" {
  name                 = "turned-off"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_RUN_FROM_PACKAGE = "0"
  }

  site_config {}
}

resource "azurerm_linux_function_app" "unknown_settings" {
  name                 = "unknown-settings"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"
  app_settings         = var.settings

  site_config {}
}

resource "azurerm_windows_function_app" "zip_deploy" {
  name                 = "zip-deploy"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"
  zip_deploy_file      = "orders.zip"

  site_config {}
}

resource "azurerm_linux_function_app" "container" {
  name                 = "container"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_stack {
      docker {
        registry_url = "https://shop.azurecr.io"
        image_name   = "orders"
        image_tag    = "1"
      }
    }
  }
}

resource "azurerm_linux_function_app" "from_git" {
  name                 = "from-git"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {}
}

resource "azurerm_app_service_source_control" "from_git" {
  app_id   = azurerm_linux_function_app.from_git.id
  repo_url = "https://git.example.com/shop/orders.git"
  branch   = "main"
}

resource "azurerm_linux_function_app" "ignored" {
  name                 = "ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {}

  lifecycle {
    ignore_changes = [app_settings]
  }
}
