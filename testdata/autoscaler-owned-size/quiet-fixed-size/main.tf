variable "size" {
  type = number
}

locals {
  size = var.size
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "written" {
  name                        = "written"
  resource_group_name         = "main"
  location                    = "westeurope"
  platform_fault_domain_count = 1
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "written" {
  name                = "written"
  resource_group_name = "main"
  location            = "westeurope"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.written.id

  profile {
    name = "day"

    capacity {
      minimum = var.size
      default = var.size
      maximum = local.size
    }
  }

  profile {
    name = "night"

    capacity {
      minimum = local.size
      default = local.size
      maximum = var.size
    }
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "generated" {
  name                        = "generated"
  resource_group_name         = "main"
  location                    = "westeurope"
  platform_fault_domain_count = 1
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "generated" {
  name                = "generated"
  resource_group_name = "main"
  location            = "westeurope"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.generated.id

  dynamic "profile" {
    for_each = { day = { low = 4, high = 4 }, night = { low = 2, high = 2 } }

    content {
      name = profile.key

      capacity {
        minimum = profile.value.low
        default = profile.value.low
        maximum = profile.value.high
      }
    }
  }
}

resource "google_compute_instance_group_manager" "web" {
  name               = "web"
  base_instance_name = "web"
  target_size        = var.size

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "web" {
  name   = "web"
  target = google_compute_instance_group_manager.web.id

  autoscaling_policy {
    min_replicas = var.size
    max_replicas = local.size
  }
}

resource "kubernetes_deployment_v1" "equal" {
  metadata {
    name = "equal"
  }

  spec {
    replicas = 1

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "equal" {
  metadata {
    name = "equal"
  }

  spec {
    min_replicas = var.size
    max_replicas = local.size

    scale_target_ref {
      kind = "Deployment"
      name = "equal"
    }
  }
}

resource "kubernetes_deployment_v1" "single" {
  metadata {
    name = "single"
  }

  spec {
    replicas = 1

    template {
      metadata {}
      spec {}
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "single" {
  metadata {
    name = "single"
  }

  spec {
    max_replicas = 1

    scale_target_ref {
      kind = "Deployment"
      name = "single"
    }
  }
}
