variable "cluster_id" {
  type = string
}

variable "autoscale" {
  type    = bool
  default = true
}

variable "settings" {
  type = any
}

variable "tier" {
  type = string
}

resource "azurerm_kubernetes_cluster_node_pool" "variable" {
  name                  = "variable"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = var.autoscale
  min_count             = 1
  max_count             = 5
  node_count            = 2
}

resource "azurerm_kubernetes_cluster_node_pool" "may_be_null" {
  name                  = "maybenull"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = try(var.settings.autoscale, null)
  min_count             = 1
  max_count             = 5
  node_count            = 2
}

resource "azurerm_kubernetes_cluster" "comparison" {
  name                = "comparison"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name                 = "system"
    vm_size              = "Standard_D2s_v5"
    auto_scaling_enabled = var.tier == "production"
    min_count            = 1
    max_count            = 5
    node_count           = 2
  }

  identity {
    type = "SystemAssigned"
  }
}
