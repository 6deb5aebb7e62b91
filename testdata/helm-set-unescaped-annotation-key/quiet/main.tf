variable "key" {
  type = string
}

resource "helm_release" "keys" {
  name  = "keys"
  chart = "ingress-nginx"

  set = [
    {
      name  = "nodeSelector.kubernetes\\.io/os"
      value = "internal"
    },
    {
      name  = "controller.labels.team.name"
      value = "internal"
    },
    {
      name  = "podLabels.example/tier"
      value = "internal"
    },
    {
      name  = "config.files.etc/app.conf"
      value = "internal"
    },
    {
      name  = "annotations.${var.key}"
      value = "internal"
    },
    {
      name  = "labels.pod.app\\.kubernetes\\.io/name"
      value = "internal"
    },
  ]
}
