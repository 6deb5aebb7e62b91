rule "ignore-changes-block-string-key" {
  summary     = "An `ignore_changes` entry indexes a block with a string, and ignores all of it"
  resource    = "*"
  block_words = ["ignore_changes"]
  check       = true
  safety      = "unsafe"
  risk        = "the next plan applies every edit and undoes all drift that the entry hid, which can even replace the resource"
  effect      = "update"

  explanation = <<-EOT
    `site_config["always_on"]` passes validation with any key. At plan time the key is dropped and the
    whole block is ignored, so no later edit to it applies. The fix writes `site_config[0].always_on`.

    It knows the blocks of the aws, azurerm, google, kubernetes and docker providers. There is no fix
    for a block that can repeat, or for a key that is not one of the block's arguments. Real maps,
    such as `tags` and `app_settings`, are left.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11522",
    "https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_abstract_instance.go",
  ]
}
