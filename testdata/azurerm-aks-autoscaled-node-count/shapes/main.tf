variable "cluster_id" {
  type = string
}

locals {
  autoscale = true
}

resource "azurerm_kubernetes_cluster" "default_pool" {
  name                = "default-pool"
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
    ignore_changes = [tags]
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "flag_in_local" {
  for_each = { blue = 1, green = 2 }

  name                  = "flaginlocal"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  auto_scaling_enabled  = local.autoscale
  min_count             = 1
  max_count             = 5
  node_count            = each.value
}
