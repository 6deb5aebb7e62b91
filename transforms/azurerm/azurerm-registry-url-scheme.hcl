rule "azurerm-registry-url-scheme" {
  summary  = "An app's container registry URL lacks `https://`"
  check    = true
  safety   = "safe"
  effect   = "update"

  case {
    resource = "azurerm_linux_function_app"
    inside   = "site_config.application_stack.docker"
    requires = ">= 3.42.0"
  }

  case {
    resource = ["azurerm_linux_web_app", "azurerm_linux_web_app_slot", "azurerm_windows_web_app", "azurerm_windows_web_app_slot"]
    inside   = "site_config.application_stack"
  }

  writes = ["site_config.application_stack"]

  explanation = <<-EOT
    On a Linux function app with azurerm 3.42.0 to 3.101.0, a bare host in `registry_url` makes any
    unrelated update send the image as `/app:1`, and the plan stays clean. From 3.102.0 it drifts
    once the portal adds the scheme. Web apps reject a bare `docker_registry_url`, but only when
    its value is known, which for a new registry is in the middle of the apply.

    The fix adds `https://` to a literal or to a registry's `login_server`, and drops a trailing
    slash. A variable or a module output that is probably a bare host gets an unsafe fix with
    `trimprefix`, so that it works either way.

    Before 3.42.0 neither spelling holds up, so there is no fix: upgrade first. Function app
    slots need the opposite: see `azurerm-slot-registry-url-scheme`.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20441",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16585",
  ]
}
