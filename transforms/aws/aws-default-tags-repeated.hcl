rule "aws-default-tags-repeated" {
  summary     = "Tags that repeat the provider's `default_tags` show in every plan"
  message     = "the provider's `default_tags` already holds `${row.tags}`, so the repeated tags show in every plan, or fail it"
  advice      = "leave `${row.tags}` out here, or upgrade the provider to 5.0"
  resource    = "aws_*"
  words       = ["default_tags"]
  block_words = ["tags"]
  affected    = ">= 3.38, < 5.0"
  at          = "tags"
  when        = [!written(self.provider), !ignored(self.tags), matches(code(self.tags), "^\\s*(merge\\(\\s*)?${row.tags}\\s*(,|\\n|$)")]

  alongside "provider" {
    when = [!written(other.alias), matches(code(other.default_tags.tags), "^\\s*${row.tags}\\s*(\\n|$)")]
  }

  rows = [
    { tags = "local.tags" },
    { tags = "local.common_tags" },
    { tags = "local.default_tags" },
    { tags = "var.tags" },
    { tags = "var.common_tags" },
    { tags = "var.default_tags" },
  ]

  explanation = <<-EOT
    Before aws 5.0, a tag with the same key and value as a default tag is left out of `tags` when it is
    read back. Every plan adds it again. If all the tags are the same, the plan fails.

    The rule finds a local or variable named `tags`, `common_tags` or `default_tags` that the module
    gives both to its provider and to a resource.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/18311",
    "https://github.com/hashicorp/terraform-provider-aws/issues/19204",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29747",
  ]
}
