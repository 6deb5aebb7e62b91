variable "cluster_id" {
  type = string
}

variable "priority" {
  type = string
}

variable "taint" {
  type = string
}

variable "taints" {
  type = list(string)
}

resource "azurerm_kubernetes_cluster_node_pool" "regular" {
  name                  = "regular"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
}

resource "azurerm_kubernetes_cluster_node_pool" "maybe_spot" {
  name                  = "maybespot"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = var.priority
}

resource "azurerm_kubernetes_cluster_node_pool" "complete" {
  name                  = "complete"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
}

resource "azurerm_kubernetes_cluster_node_pool" "unknown_taints" {
  name                  = "unknowntaint"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = var.taints
}

resource "azurerm_kubernetes_cluster_node_pool" "unknown_taint" {
  name                  = "unknowntaint"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = [var.taint]
}

resource "azurerm_kubernetes_cluster_node_pool" "ignored" {
  name                  = "ignored"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"

  lifecycle {
    ignore_changes = [eviction_policy, node_taints]
  }
}
