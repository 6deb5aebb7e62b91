variable "cluster_id" {
  type = string
}

variable "autoscale" {
  type = bool
}

variable "settings" {
  type = any
}

resource "azurerm_kubernetes_cluster_node_pool" "fixed" {
  name                  = "fixed"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  node_count            = 2
}

resource "azurerm_kubernetes_cluster_node_pool" "off" {
  name                  = "off"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = false
  node_count            = 2
}

resource "azurerm_kubernetes_cluster_node_pool" "no_count" {
  name                  = "nocount"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = true
  min_count             = 1
  max_count             = 5
}

resource "azurerm_kubernetes_cluster_node_pool" "null_count" {
  name                  = "nullcount"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = true
  min_count             = 1
  max_count             = 5
  node_count            = null
}

resource "azurerm_kubernetes_cluster_node_pool" "conditional" {
  name                  = "conditional"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = var.autoscale
  min_count             = 1
  max_count             = 5
  node_count            = var.autoscale ? null : 2
}

resource "azurerm_kubernetes_cluster_node_pool" "caller_decides" {
  name                  = "callerdecide"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = var.settings.autoscale
  min_count             = 1
  max_count             = 5
  node_count            = var.settings.node_count
}

resource "azurerm_kubernetes_cluster_node_pool" "one_size" {
  name                  = "onesize"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = true
  min_count             = 2
  max_count             = 2
  node_count            = 2
}

resource "azurerm_kubernetes_cluster_node_pool" "ignored" {
  name                  = "ignored"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = true
  min_count             = 1
  max_count             = 5
  node_count            = 2

  lifecycle {
    ignore_changes = [node_count]
  }
}

resource "azurerm_kubernetes_cluster" "ignored" {
  name                = "ignored"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name                 = "system"
    vm_size              = "Standard_D2s_v5"
    auto_scaling_enabled = true
    min_count            = 1
    max_count            = 5
    node_count           = 2
  }

  identity {
    type = "SystemAssigned"
  }

  lifecycle {
    ignore_changes = [default_node_pool.0.node_count]
  }
}
