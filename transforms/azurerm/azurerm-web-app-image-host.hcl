rule "azurerm-web-app-image-host" {
  summary = "An app's image reference loses or doubles its registry host"
  check   = true
  safety  = "unsafe"
  risk    = "the app restarts and pulls its image from the registry that is now named"
  effect  = "update"

  case {
    resource = ["azurerm_linux_web_app", "azurerm_linux_web_app_slot", "azurerm_windows_web_app", "azurerm_windows_web_app_slot"]
    inside   = "site_config.application_stack"
    when     = [!written(resource.app_settings["DOCKER_REGISTRY_SERVER_URL"])]
  }

  case {
    resource = ["azurerm_linux_function_app", "azurerm_linux_function_app_slot"]
    inside   = "site_config.application_stack.docker"
  }

  writes = ["site_config.application_stack"]

  explanation = <<-EOT
    The provider joins a web app's `docker_registry_url` and `docker_image_name` with a slash, and
    likewise a function app's `registry_url` and `image_name`. With the host in both it sends
    `host/host/app:1`. For a web app without the URL it sends `/host/app:1`.

    The fix drops a doubled host from the name. Where the URL is missing, it moves the host there from
    the name, and uses `https://index.docker.io` for a name without one. There is no fix while the
    name is ignored, because the deployed name keeps its host, or when the host is inside a local.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/linux_web_app_schema.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/appservice/helpers/fx_strings.go",
  ]
}
