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
  ]

  explanation = <<-EOT
    The provider reads three settings of a function app into arguments of their own, and never into
    `app_settings`: `APPLICATIONINSIGHTS_CONNECTION_STRING`, `APPINSIGHTS_INSTRUMENTATIONKEY` and
    `FUNCTIONS_EXTENSION_VERSION`. Written in the map, they are a diff that never clears.

    The fix moves the value, with its comments, to
    `site_config.application_insights_connection_string`, `site_config.application_insights_key` or
    `functions_extension_version`. The first two reject an empty string, so moving a value that may
    be one is unsafe.

    It leaves alone web apps, where these keys do belong in the map, a map that comes from a local,
    a key that a later argument of `merge` may override, and a setting or argument that is ignored.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/helpers/function_app_schema.go",
  ]
}
