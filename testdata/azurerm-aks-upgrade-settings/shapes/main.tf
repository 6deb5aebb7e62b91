variable "cluster_id" {
  type = string
}

resource "azurerm_kubernetes_cluster" "default_pool" {
  name                = "default-pool"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name       = "system"
    vm_size    = "Standard_D2s_v5"
    node_count = 2
  }

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "regular" {
  count = 2

  name                  = "regular"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  priority              = "Regular"

  lifecycle {
    ignore_changes = [tags]
  }
}
