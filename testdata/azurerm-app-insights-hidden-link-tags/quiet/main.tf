variable "plan_id" {
  type = string
}

variable "settings" {
  type = map(string)
}

resource "azurerm_application_insights" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  application_type    = "web"
}

resource "azurerm_linux_web_app" "not_wired" {
  name                = "not-wired"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id

  app_settings = {
    MODE = "live"
  }

  site_config {}
}

resource "azurerm_linux_web_app" "unknown_settings" {
  name                = "unknown-settings"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = var.plan_id
  app_settings        = var.settings

  site_config {}
}

resource "azurerm_linux_function_app" "null_key" {
  name                 = "null-key"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_insights_key = null
  }
}

resource "azurerm_linux_function_app" "link_ignored" {
  name                 = "link-ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_insights_key = azurerm_application_insights.shop.instrumentation_key
  }

  lifecycle {
    ignore_changes = [tags["hidden-link: /app-insights-resource-id"]]
  }
}

resource "azurerm_linux_function_app" "tags_ignored" {
  name                 = "tags-ignored"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  site_config {
    application_insights_key = azurerm_application_insights.shop.instrumentation_key
  }

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "azurerm_linux_function_app" "sets_the_link" {
  name                 = "sets-the-link"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.plan_id
  storage_account_name = "shop"

  tags = {
    "hidden-link: /app-insights-resource-id" = azurerm_application_insights.shop.id
  }

  site_config {
    application_insights_key = azurerm_application_insights.shop.instrumentation_key
  }
}
