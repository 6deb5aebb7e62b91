rule "azurerm-gallery-home-region" {
  summary  = "A VM application version is not replicated to its own region"
  message  = "`location` is none of the target regions, and Azure needs the version's own region among them"
  advice   = "add a `target_region` whose `name` is the version's `location`"
  check    = true
  opt_in   = true

  count_when_skipped = true

  case { resource = "azurerm_gallery_application_version" }
  case { module = "*gallery-application-version*" }

  explanation = <<-EOT
    The rule reports only when `location` and every target region are known. Display names such as
    `West Europe` count as `westeurope`.
  EOT

  evidence = ["https://learn.microsoft.com/en-us/azure/virtual-machines/vm-applications"]
}
