resource "google_compute_instance" "scheduled" {
  name         = "scheduled"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }

  lifecycle {
    ignore_changes = [metadata]
  }
}

resource "google_compute_resource_policy_attachment" "scheduled" {
  name     = "office-hours"
  instance = google_compute_instance.scheduled.name
}

resource "google_compute_instance" "inline_disk_too" {
  name         = "inline-disk-too"
  machine_type = "e2-small"

  boot_disk {
    source = "boot"
  }

  network_interface {
    network = "default"
  }

  attached_disk {
    source = "logs"
  }
}

resource "google_compute_attached_disk" "inline_disk_too" {
  disk     = "data"
  instance = google_compute_instance.inline_disk_too.id
}
