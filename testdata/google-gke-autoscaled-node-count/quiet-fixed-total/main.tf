resource "google_container_node_pool" "workers" {
  cluster    = "main"
  node_count = 1

  autoscaling {
    total_min_node_count = 3
    total_max_node_count = 3
  }
}
