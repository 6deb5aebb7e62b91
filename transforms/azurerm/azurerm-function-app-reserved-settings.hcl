rule "azurerm-function-app-reserved-settings" {
  summary = "A function app has a setting in `app_settings` that belongs to an argument"
  check   = true
  safety  = "safe"
  effect  = "none"

  resource = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_linux_function_app_slot",
    "azurerm_windows_function_app_slot",
    "azurerm_function_app_flex_consumption",
  ]

  writes = ["app_settings", "functions_extension_version", "site_config"]

  explanation = <<-EOT
    The provider manages some settings of a function app itself, and never reads them back into
    `app_settings`. Written in the map, they are a diff that never clears.

    The fix moves a value, with its comments, to the argument that sends the same setting:
    `FUNCTIONS_EXTENSION_VERSION`, the two Application Insights settings, a Linux app's
    `DOCKER_REGISTRY_SERVER_USERNAME` and `DOCKER_REGISTRY_SERVER_PASSWORD` when it has a `docker`
    block, and `WEBSITE_HEALTHCHECK_MAXPINGFAILURES` when it is from 2 to 10 and the app, not a slot,
    has a `health_check_path`. The user name and the Application Insights arguments reject an empty
    string, so moving a value that may be one is unsafe. A setting that only repeats its argument is
    removed, and so are such copies of `DOCKER_REGISTRY_SERVER_URL` and
    `WEBSITE_NODE_DEFAULT_VERSION`. A map that is left empty goes too.

    There is no fix for `AzureWebJobsStorage`, `AzureWebJobsDashboard`, their `__accountName` forms,
    `WEBSITE_HTTPLOGGING_RETENTION_DAYS`, `WEBSITE_VNET_ROUTE_ALL` (from azurerm 3.28.0) and
    `DEPLOYMENT_STORAGE_CONNECTION_STRING` (Flex Consumption), because no argument is their equal. Nor
    is there one for a key in a local or a conditional, one that a later argument of `merge` may
    override, or one whose argument is ignored or has another value.

    It leaves alone web apps, and a setting that is null or ignored.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/function_app_flex_consumption_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/helpers/function_app_schema.go",
  ]
}
