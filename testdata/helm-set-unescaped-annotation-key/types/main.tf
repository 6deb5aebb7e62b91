variable "type" {
  type = string
}

locals {
  raw = "literal"
}

resource "helm_release" "listed" {
  name  = "listed"
  chart = "shop"

  set = [
    { name = "podLabels.shop.io/literal", value = "1", type = local.raw },
    { name = "podLabels.shop.io/unknown", value = "1", type = var.type },
    { name = "podLabels.shop.io/string", value = "1", type = "string" },
    { name = "podLabels.shop.io/unset", value = "1", type = null },
  ]
}

resource "helm_release" "merged" {
  name  = "merged"
  chart = "shop"

  set           = [merge({ name = "podLabels.shop.io/unknown" }, { value = "1", type = var.type })]
  set_sensitive = [merge({ name = "podLabels.shop.io/untyped" }, { value = "1" })]
}
