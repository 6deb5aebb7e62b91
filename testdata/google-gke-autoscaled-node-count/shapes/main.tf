variable "autoscale" {
  type    = bool
  default = true
}

resource "google_container_node_pool" "initial" {
  name               = "initial"
  cluster            = "shop"
  initial_node_count = 1

  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }

  lifecycle {
    ignore_changes = [version]
  }
}

resource "google_container_node_pool" "repeated" {
  for_each = { blue = 1, green = 2 }

  name       = "repeated"
  cluster    = "shop"
  node_count = each.value

  autoscaling {
    total_min_node_count = 1
    total_max_node_count = 9
  }
}

resource "google_container_node_pool" "sometimes_autoscaled" {
  name       = "sometimes-autoscaled"
  cluster    = "shop"
  node_count = 2

  dynamic "autoscaling" {
    for_each = var.autoscale ? [1] : []
    content {
      min_node_count = 1
      max_node_count = 5
    }
  }
}
