locals {
  level_0 = { created = timestamp() }
  level_1 = { a = local.level_0, b = local.level_0 }
  level_2 = { a = local.level_1, b = local.level_1 }
  level_3 = { a = local.level_2, b = local.level_2 }
}

resource "kubernetes_manifest" "reported_once" {
  manifest = {
    apiVersion = "example.com/v1"
    kind       = "Tree"
    metadata   = { name = "tree" }
    spec       = local.level_3
  }
}
