resource "google_compute_instance_group_manager" "web" {
  name               = "web"
  base_instance_name = "web"
  target_size        = 2

  version {
    instance_template = "web"
  }
}

resource "google_compute_autoscaler" "web" {
  name   = "web"
  target = google_compute_instance_group_manager.web.id

  autoscaling_policy {
    min_replicas = 2
    max_replicas = 10
  }
}
