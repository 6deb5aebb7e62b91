rule "azurerm-gallery-update-command" {
  summary  = "A VM application without `update` is removed and reinstalled on each upgrade"
  message  = "without `update`, Azure upgrades by running the old `remove` and then the new `install`, so the application is briefly gone"
  inside   = "manage_action"
  when     = [!set(resource.manage_action.update), !written(self.update) || value(self.update) == null]
  check    = true
  provider = "azurerm"
  safety   = "unsafe"
  risk     = "it forces a new version, which a scale set that names this one may follow; publish it under a new version number"
  effect   = "replace"

  case { resource = "azurerm_gallery_application_version" }
  case { module = "*gallery-application-version*" }

  writes = ["manage_action.update"]

  explanation = <<-EOT
    The fix proposes the install command as `update`, with `systemctl start` and
    `systemctl enable` turned into `systemctl restart`. That suits installers that upgrade in
    place; check that yours does. Joining `remove` and `install` would keep the outage, and breaks
    on `cd`, `exit` or a comment. A command holds at most 4096 characters.

    The rule is quiet when `remove` only prints, comments or exits, as `echo`, `true`, `rem` and
    `exit 0` do, because nothing is gone then.

    Calls of modules with `gallery-application-version` in their `source` are covered too.
  EOT

  evidence = ["https://learn.microsoft.com/en-us/azure/virtual-machines/vm-applications"]
}
