rule "azurerm-slot-registry-url-scheme" {
  summary  = "A function app slot's registry URL has a scheme, which breaks its image"
  message  = "on a function app slot, a scheme in `registry_url` makes the next update corrupt the image reference"
  resource = "azurerm_linux_function_app_slot"
  inside   = "site_config.application_stack.docker"
  check    = true
  safety   = "unsafe"
  risk     = "a provider release after 5.2.0 may come to expect the scheme, as function apps did"
  effect   = "update"

  writes = ["site_config.application_stack"]

  explanation = <<-EOT
    Unlike the function app itself, a slot needs a bare host in `registry_url`, in every provider
    version up to 5.2.0. With a scheme, the next update sends a broken image reference.

    The fix removes the scheme, with `trimprefix` when it comes from a local or a variable's default.
  EOT

  evidence = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/33218"]
}
