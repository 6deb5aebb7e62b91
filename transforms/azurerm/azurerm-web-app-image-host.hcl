rule "azurerm-web-app-image-host" {
  summary  = "A web app's image reference loses or doubles its registry host"
  resource = ["azurerm_linux_web_app", "azurerm_linux_web_app_slot", "azurerm_windows_web_app", "azurerm_windows_web_app_slot"]
  inside   = "site_config.application_stack"
  when     = [!written(resource.app_settings["DOCKER_REGISTRY_SERVER_URL"])]
  check    = true
  safety   = "unsafe"
  risk     = "the app restarts and pulls its image from the registry that is now named"
  effect   = "update"

  explanation = <<-EOT
    The provider joins `docker_registry_url` and `docker_image_name` with a slash. Without the URL
    it sends `/host/app:1`, and with the host in both it sends `host/host/app:1`.

    The fix moves the host from the name into the URL, uses `https://index.docker.io` for a name
    without one, and drops a doubled host from the name. There is no fix while `docker_image_name`
    is ignored, because the deployed name keeps its host and the split would double it, or when
    the host is inside a local.
  EOT

  evidence = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/appservice/helpers/linux_web_app_schema.go"]
}
