variable "cluster_id" {
  type = string
}

variable "priority" {
  type = string
}

variable "surges" {
  type = list(string)
}

resource "azurerm_kubernetes_cluster_node_pool" "spot" {
  name                  = "spot"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Spot"
}

resource "azurerm_kubernetes_cluster_node_pool" "maybe_spot" {
  name                  = "maybespot"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = var.priority
}

resource "azurerm_kubernetes_cluster_node_pool" "set" {
  name                  = "set"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"

  upgrade_settings {
    max_surge = "33%"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "dynamic" {
  name                  = "dynamic"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"

  dynamic "upgrade_settings" {
    for_each = var.surges
    content {
      max_surge = upgrade_settings.value
    }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "ignored" {
  name                  = "ignored"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"

  lifecycle {
    ignore_changes = [upgrade_settings]
  }
}

resource "azurerm_kubernetes_cluster" "ignored" {
  name                = "ignored"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  identity {
    type = "SystemAssigned"
  }

  lifecycle {
    ignore_changes = [default_node_pool[0].upgrade_settings]
  }
}
