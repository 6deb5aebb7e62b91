variable "cluster_id" {
  type = string
}

variable "taints" {
  type = list(string)
}

locals {
  priority = "Spot"
  taints   = ["team=data:NoSchedule"]
}

resource "azurerm_kubernetes_cluster_node_pool" "no_policy" {
  name                  = "nopolicy"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = local.priority
  node_taints           = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
}

resource "azurerm_kubernetes_cluster_node_pool" "no_taints" {
  name                  = "notaints"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Deallocate"
}

resource "azurerm_kubernetes_cluster_node_pool" "other_taint" {
  name                  = "othertaint"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = ["gpu=true:NoSchedule"]
}

resource "azurerm_kubernetes_cluster_node_pool" "taints_on_lines" {
  name                  = "taintsonline"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints = [
    "gpu=true:NoSchedule", # keeps web pods off
  ]
}

resource "azurerm_kubernetes_cluster_node_pool" "empty_taints" {
  name                  = "emptytaints"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = []
}

resource "azurerm_kubernetes_cluster_node_pool" "unknown_taints" {
  name                  = "unknowntaint"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  node_taints           = var.taints
}

resource "azurerm_kubernetes_cluster_node_pool" "shared_taints" {
  name                  = "sharedtaints"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  node_taints           = local.taints
}
