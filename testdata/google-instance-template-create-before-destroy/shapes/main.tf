variable "pem" {
  type = string
}

variable "prefix" {
  type = string
}

resource "random_id" "suffix" {
  byte_length = 4
}

resource "google_compute_region_instance_template" "regional" {
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }

  lifecycle {
    ignore_changes = [labels]
  }
}

resource "google_compute_region_instance_group_manager" "regional" {
  name               = "regional"
  base_instance_name = "web"

  version {
    instance_template = google_compute_region_instance_template.regional.id
  }
}

resource "google_compute_instance_template" "uses_a_network" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }

  network_interface {
    network = google_compute_network.shop.id
  }
}

resource "google_compute_instance_group_manager" "uses_a_network" {
  name               = "uses-a-network"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.uses_a_network.id
  }
}

resource "google_compute_network" "shop" {
  name = "shop"
}

resource "google_compute_instance_template" "fixed_name" {
  name         = "web"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "fixed_name" {
  name               = "fixed-name"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.fixed_name.id
  }
}

resource "google_compute_instance_template" "variable_name" {
  name         = "${var.prefix}-web"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "variable_name" {
  name               = "variable-name"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.variable_name.id
  }
}

resource "google_compute_instance_template" "random_name" {
  name         = "web-${random_id.suffix.hex}"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "random_name" {
  name               = "random-name"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.random_name.id
  }
}

resource "google_compute_instance_template" "long_name" {
  name         = "web-frontend-europe-west1-production-blue-general-purpose"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "long_name" {
  name               = "long-name"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.long_name.id
  }
}

resource "google_compute_ssl_certificate" "web" {
  name_prefix = "web-"
  certificate = var.pem
  private_key = var.pem
}

resource "google_compute_target_https_proxy" "web" {
  name             = "web"
  url_map          = "web"
  ssl_certificates = [google_compute_ssl_certificate.web.id]
}
