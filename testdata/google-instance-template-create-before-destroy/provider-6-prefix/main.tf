resource "google_compute_instance_template" "web" {
  name         = "web-frontend-europe-west1-production-blue"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "web" {
  name               = "web"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.web.id
  }
}
