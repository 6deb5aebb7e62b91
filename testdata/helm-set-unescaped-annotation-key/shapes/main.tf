variable "component" {
  type = string
}

resource "helm_release" "keys" {
  name  = "keys"
  chart = "ingress-nginx"

  set = [
    {
      name  = "podAnnotations.prometheus.io/scrape"
      value = "internal"
    },
    {
      name  = "nodeSelector.kubernetes.io/os"
      value = "internal"
    },
    {
      name  = "commonLabels.app.kubernetes.io/part-of"
      value = "internal"
    },
    {
      name  = "ingress.annotations.kubernetes.io/ingress.class"
      value = "internal"
    },
    {
      name  = "ingress.annotations.alb\\.ingress\\.kubernetes\\.io/group.name"
      value = "internal"
    },
    {
      name  = "${var.component}.annotations.example.com/tier"
      value = "internal"
    },
  ]
}

resource "helm_release" "sensitive" {
  name  = "sensitive"
  chart = "ingress-nginx"

  set_sensitive = [
    {
      name  = "serviceAccount.annotations.eks.amazonaws.com/role-arn"
      value = "internal"
    },
  ]
}
