rule "azurerm-gallery-package-file" {
  summary  = "A VM application's commands use a file name that the download will not have"
  check    = true
  provider = "azurerm"
  requires = ">= 3.82.0"
  safety   = "unsafe"
  risk     = "it forces a new version, which a scale set that names this one may follow; publish it under a new version number"
  effect   = "replace"

  case { resource = "azurerm_gallery_application_version" }
  case { module = "*gallery-application-version*" }

  writes = ["package_file", "config_file"]

  explanation = <<-EOT
    Azure saves the package under the application's name, with no extension, and the configuration
    as `<application>_config`. So `tar -xzf agent.tar.gz` fails on the VM while the apply succeeds.

    The fix sets `package_file` or `config_file` to the name in the link, or of the storage blob
    that it refers to, when a command uses that name as a file. With an unknown link it takes the
    first relative file that `install` reads, if that is an archive, an installer or a script. A
    bare `driver.exe` as the command counts when its name or a switch such as `/quiet` shows an
    installer, and it is no known program such as `msiexec.exe`.

    The rule is quiet when the name is the application's own, when a command uses the
    application's name or `package_filename_on_vm`, and when a command creates the file. On
    Windows, names ignore case. Calls of modules with `gallery-application-version` in their
    `source` are covered too.
  EOT

  evidence = ["https://learn.microsoft.com/en-us/azure/virtual-machines/vm-applications"]
}
