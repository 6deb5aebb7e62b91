rule "azurerm-image-ignore-changes" {
  summary  = "An `azurerm_image` is replaced on every run"
  message  = "the provider reads `os_disk` back differently, so every run replaces this image"
  resource = "azurerm_image"
  when     = [written(self.os_disk)]
  affected = "< 1.9.0"
  safety   = "unsafe"
  risk     = "it helps only before azurerm 1.9.0, and hides a real change of `blob_uri`"
  effect   = "none"

  report_older_versions = true
  count_when_skipped    = true

  ignore_changes { names = ["os_disk"] }

  explanation = <<-EOT
    Before 1.9.0 the provider does not read `os_disk` back as it was written, and the block forces
    replacement. The fix ignores `os_disk`, in quotes where the provider runs only on Terraform 0.11.

    Later versions do not drift, and there the entry only hides a real change of `blob_uri`. So on
    an unpinned module, name your version rather than take the fix. For an image that is built
    elsewhere, look it up with `data "azurerm_image"` instead of managing it.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform/issues/15773",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/224",
  ]
}
