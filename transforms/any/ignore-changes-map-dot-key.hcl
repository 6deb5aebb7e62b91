rule "ignore-changes-map-dot-key" {
  summary     = "An `ignore_changes` entry reaches into a map with a dot, and ignores nothing"
  resource    = "*"
  block_words = ["ignore_changes"]
  check       = true
  safety      = "unsafe"
  risk        = "edits to this key apply today, and will stop applying"
  effect      = "none"

  explanation = <<-EOT
    `tags.Owner` passes validation, but at plan time a dotted step cannot be applied to a map, and the
    entry is skipped without a word. The fix writes `tags["Owner"]`.

    It knows the maps of the aws, azurerm, google, kubernetes, docker and random providers. Arguments
    of blocks and objects are left, and so is an entry that another one makes needless.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_abstract_instance.go",
    "https://github.com/hashicorp/terraform/pull/21788",
  ]
}
