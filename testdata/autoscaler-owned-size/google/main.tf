variable "enabled" {
  type = bool
}

resource "google_compute_region_instance_group_manager" "regional" {
  name               = "regional"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_region_autoscaler" "regional" {
  name   = "regional"
  target = google_compute_region_instance_group_manager.regional.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "optional_autoscaler" {
  name               = "optional-autoscaler"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "optional_autoscaler" {
  count = var.enabled ? 1 : 0

  name   = "optional-autoscaler"
  target = google_compute_instance_group_manager.optional_autoscaler.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "same_switch" {
  count = var.enabled ? 1 : 0

  name               = "same-switch"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "same_switch" {
  count = var.enabled ? 1 : 0

  name   = "same-switch"
  target = google_compute_instance_group_manager.same_switch[0].id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}

resource "google_compute_instance_group_manager" "scales_out_only" {
  name               = "scales-out-only"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "scales_out_only" {
  name   = "scales-out-only"
  target = google_compute_instance_group_manager.scales_out_only.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
    mode         = "ONLY_SCALE_OUT"
  }
}
