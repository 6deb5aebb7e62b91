variable "parent_id" {
  type = string
}

variable "failures" {
  type = number
}

resource "azurerm_windows_function_app" "repeated" {
  name                 = "repeated"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = "5"
    WEBSITE_NODE_DEFAULT_VERSION        = "~20"
    QUEUE                               = "orders"
  }

  site_config {
    health_check_path                 = "/health"
    health_check_eviction_time_in_min = 5

    application_stack {
      node_version = "~20"
    }
  }
}

resource "azurerm_linux_function_app" "no_counterpart" {
  name                 = "no-counterpart"
  resource_group_name  = "shop"
  location             = "westeurope"
  service_plan_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    AzureWebJobsStorage__accountName    = "shop"
    AzureWebJobsDashboard               = "UseDevelopmentStorage=true"
    WEBSITE_HTTPLOGGING_RETENTION_DAYS  = 7
    WEBSITE_NODE_DEFAULT_VERSION        = "20"
    WEBSITE_VNET_ROUTE_ALL              = 1
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = 5
  }

  site_config {}
}

resource "azurerm_linux_function_app_slot" "slot" {
  name                 = "slot"
  function_app_id      = var.parent_id
  storage_account_name = "shop"

  app_settings = {
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES = 5
  }

  site_config {
    health_check_path                 = "/health"
    health_check_eviction_time_in_min = 5
  }
}

resource "azurerm_function_app_flex_consumption" "flex" {
  name                        = "flex"
  resource_group_name         = "shop"
  location                    = "westeurope"
  service_plan_id             = var.parent_id
  runtime_name                = "node"
  runtime_version             = "20"
  storage_container_type      = "blobContainer"
  storage_container_endpoint  = "https://shop.blob.core.windows.net/code"
  storage_authentication_type = "SystemAssignedIdentity"

  app_settings = {
    APPINSIGHTS_INSTRUMENTATIONKEY = "00000000-0000-0000-0000-000000000000"
    AzureWebJobsStorage            = "UseDevelopmentStorage=true"
    FUNCTIONS_EXTENSION_VERSION    = "~4"
  }

  site_config {}
}
