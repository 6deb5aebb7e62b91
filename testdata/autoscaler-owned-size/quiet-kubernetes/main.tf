resource "kubernetes_deployment_v1" "unset" {
  metadata {
    name = "unset"
  }

  spec {
    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "unset" {
  metadata {
    name = "unset"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = "unset"
    }
  }
}

resource "kubernetes_deployment_v1" "other_kind" {
  metadata {
    name = "other-kind"
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "other_kind" {
  metadata {
    name = "other-kind"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "StatefulSet"
      name = "other-kind"
    }
  }
}

resource "kubernetes_deployment_v1" "other_namespace" {
  metadata {
    name      = "other-namespace"
    namespace = "shop"
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "other_namespace" {
  metadata {
    name      = "other-namespace"
    namespace = "blog"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = "other-namespace"
    }
  }
}

resource "kubernetes_deployment_v1" "other_name" {
  metadata {
    name = "other-name"
  }

  spec {
    replicas = 2

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "other_name" {
  metadata {
    name = "other-name"
  }

  spec {
    max_replicas = 10

    scale_target_ref {
      kind = "Deployment"
      name = "worker"
    }
  }
}
