variable "cluster_id" {
  type = string
}

resource "azurerm_kubernetes_cluster_node_pool" "workers" {
  name                  = "workers"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  node_count            = 2
}
