resource "helm_release" "ingress" {
  name  = "ingress"
  chart = "ingress-nginx"

  set = [
    {
      name  = "controller.service.annotations.networking.gke.io/load-balancer-type"
      value = "internal"
    },
  ]
}
