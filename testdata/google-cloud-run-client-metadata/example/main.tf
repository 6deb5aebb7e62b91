resource "google_cloud_run_v2_service" "web" {
  name     = "web"
  location = "europe-west1"

  template {
    containers {
      image = "europe-docker.pkg.dev/shop/apps/web:1"
    }
  }

  lifecycle {
    ignore_changes = [template[0].containers[0].image]
  }
}
