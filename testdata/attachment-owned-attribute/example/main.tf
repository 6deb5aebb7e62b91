resource "google_compute_instance" "db" {
  name         = "db"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }
}

resource "google_compute_attached_disk" "data" {
  disk     = "data"
  instance = google_compute_instance.db.id
}
