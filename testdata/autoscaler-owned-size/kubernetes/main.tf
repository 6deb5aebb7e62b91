variable "enabled" {
  type = bool
}

variable "namespace" {
  type = string
}

resource "kubernetes_deployment_v1" "by_reference" {
  metadata {
    name      = "by-reference"
    namespace = var.namespace
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "by_reference" {
  metadata {
    name      = "by-reference"
    namespace = kubernetes_deployment_v1.by_reference.metadata[0].namespace
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = kubernetes_deployment_v1.by_reference.metadata[0].name
    }
  }
}

resource "kubernetes_deployment" "by_name" {
  metadata {
    name = "by-name"
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler" "by_name" {
  metadata {
    name      = "by-name"
    namespace = "default"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = "by-name"
    }
  }
}

resource "kubernetes_stateful_set_v1" "stateful" {
  metadata {
    name      = "stateful"
    namespace = var.namespace
  }

  spec {
    replicas     = 2
    service_name = "db"

    selector {
      match_labels = { app = "db" }
    }

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "stateful" {
  metadata {
    name      = "stateful"
    namespace = var.namespace
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "StatefulSet"
      name = "stateful"
    }
  }
}

resource "kubernetes_deployment_v1" "optional_autoscaler" {
  metadata {
    name = "optional-autoscaler"
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "optional_autoscaler" {
  count = var.enabled ? 1 : 0


  metadata {
    name = "optional-autoscaler"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = "optional-autoscaler"
    }
  }
}
