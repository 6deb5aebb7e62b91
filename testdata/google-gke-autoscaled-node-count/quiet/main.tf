variable "autoscale" {
  type = bool
}

resource "google_container_node_pool" "fixed" {
  name       = "fixed"
  cluster    = "shop"
  node_count = 2
}

resource "google_container_node_pool" "no_count" {
  name    = "no-count"
  cluster = "shop"

  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }
}

resource "google_container_node_pool" "conditional" {
  name       = "conditional"
  cluster    = "shop"
  node_count = var.autoscale ? null : 2

  dynamic "autoscaling" {
    for_each = var.autoscale ? [1] : []
    content {
      min_node_count = 1
      max_node_count = 5
    }
  }
}

resource "google_container_node_pool" "one_size" {
  name       = "one-size"
  cluster    = "shop"
  node_count = 2

  autoscaling {
    min_node_count = 2
    max_node_count = 2
  }
}

resource "google_container_node_pool" "ignored" {
  name               = "ignored"
  cluster            = "shop"
  initial_node_count = 1

  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }

  lifecycle {
    ignore_changes = [initial_node_count]
  }
}

resource "google_container_cluster" "shop" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
}
