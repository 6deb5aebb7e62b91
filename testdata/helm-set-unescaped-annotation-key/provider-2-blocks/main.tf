terraform {
  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "~> 2.17"
    }
  }
}

locals {
  settings = {
    name  = "podLabels.example.com/team"
    value = "web"
  }
}

resource "helm_release" "ingress" {
  name  = "ingress"
  chart = "ingress-nginx"

  set {
    name  = "nodeSelector.kubernetes.io/os"
    value = "linux"
  }

  dynamic "set" {
    for_each = ["true"]
    content {
      name  = "podAnnotations.prometheus.io/scrape"
      value = set.value
    }
  }

  set {
    name  = local.settings.name
    value = local.settings.value
  }
}
