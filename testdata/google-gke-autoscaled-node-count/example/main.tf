resource "google_container_node_pool" "workers" {
  name       = "workers"
  cluster    = "shop"
  node_count = 2

  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }
}
