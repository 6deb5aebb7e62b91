resource "google_compute_instance_template" "set" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }

  lifecycle {
    create_before_destroy = true
  }
}

resource "google_compute_instance_group_manager" "set" {
  name               = "set"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.set.id
  }
}

resource "google_compute_instance_template" "refused" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }

  lifecycle {
    create_before_destroy = false
  }
}

resource "google_compute_instance_group_manager" "refused" {
  name               = "refused"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.refused.id
  }
}

resource "google_compute_instance_template" "inherited" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_instance_group_manager" "inherited" {
  name               = "inherited"
  base_instance_name = "web"

  version {
    instance_template = google_compute_instance_template.inherited.id
  }

  lifecycle {
    create_before_destroy = true
  }
}

resource "google_compute_instance_template" "unused" {
  name_prefix  = "web-"
  machine_type = "e2-small"

  disk {
    source_image = "debian-cloud/debian-12"
  }
}

resource "google_compute_managed_ssl_certificate" "web" {
  name = "web"

  managed {
    domains = ["shop.example.com"]
  }
}

resource "google_compute_target_https_proxy" "web" {
  name             = "web"
  url_map          = "web"
  ssl_certificates = [google_compute_managed_ssl_certificate.web.id]
}
