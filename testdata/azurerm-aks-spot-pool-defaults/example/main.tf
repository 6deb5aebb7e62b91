variable "cluster_id" {
  type = string
}

resource "azurerm_kubernetes_cluster_node_pool" "batch" {
  name                  = "batch"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
}
