variable "enabled" {
  type = bool
}

resource "google_compute_instance_group_manager" "fixed" {
  name               = "fixed"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_instance_group_manager" "unset" {
  name               = "unset"
  base_instance_name = "web"

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "unset" {
  name   = "unset"
  target = google_compute_instance_group_manager.unset.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "off" {
  name               = "off"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "off" {
  name   = "off"
  target = google_compute_instance_group_manager.off.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
    mode         = "OFF"
  }
}

resource "google_compute_instance_group_manager" "ignored" {
  name               = "ignored"
  base_instance_name = "web"
  target_size        = 2

  lifecycle {
    ignore_changes = [target_size]
  }

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "ignored" {
  name   = "ignored"
  target = google_compute_instance_group_manager.ignored.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "null_when_scaled" {
  name               = "null-when-scaled"
  base_instance_name = "web"
  target_size        = var.enabled ? null : 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "null_when_scaled" {
  count = var.enabled ? 1 : 0

  name   = "null-when-scaled"
  target = google_compute_instance_group_manager.null_when_scaled.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "canary" {
  name               = "canary"
  base_instance_name = "web"

  version {
    instance_template = "next"

    target_size {
      fixed = 1
    }
  }

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "canary" {
  name   = "canary"
  target = google_compute_instance_group_manager.canary.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "unset" {
  name                        = "unset"
  location                    = "westeurope"
  resource_group_name         = "main"
  platform_fault_domain_count = 1
}

resource "azurerm_monitor_autoscale_setting" "unset" {
  name                = "unset"
  location            = "westeurope"
  resource_group_name = "main"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.unset.id

  profile {
    name = "default"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" "disabled" {
  name                        = "disabled"
  location                    = "westeurope"
  resource_group_name         = "main"
  platform_fault_domain_count = 1
  sku_name                    = "Standard_B1s"
  instances                   = 2
}

resource "azurerm_monitor_autoscale_setting" "disabled" {
  name                = "disabled"
  location            = "westeurope"
  resource_group_name = "main"
  target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.disabled.id
  enabled             = false

  profile {
    name = "default"

    capacity {
      default = 2
      minimum = 2
      maximum = 10
    }
  }
}
