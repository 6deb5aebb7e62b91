terraform {
  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "~> 2.17"
    }
  }
}

variable "types" {
  type = list(string)
}

resource "helm_release" "shop" {
  name  = "shop"
  chart = "shop"

  set {
    name  = "podLabels.shop.io/literal"
    value = "1"
    type  = "literal"
  }

  set {
    name  = "podLabels.shop.io/untyped"
    value = "1"
  }

  dynamic "set" {
    for_each = var.types

    content {
      name  = "podLabels.shop.io/unknown"
      value = "1"
      type  = set.value
    }
  }
}
