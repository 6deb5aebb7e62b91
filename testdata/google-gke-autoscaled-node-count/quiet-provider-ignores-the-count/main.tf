terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = ">= 7.38.0"
    }
  }
}

resource "google_container_node_pool" "workers" {
  name                      = "workers"
  cluster                   = "shop"
  node_count                = 2
  ignore_node_count_changes = true

  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }
}
