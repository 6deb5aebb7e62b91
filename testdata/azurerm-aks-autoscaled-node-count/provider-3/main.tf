terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 3.0"
    }
  }
}

variable "cluster_id" {
  type = string
}

resource "azurerm_kubernetes_cluster" "default_pool" {
  name                = "default-pool"
  resource_group_name = "shop"
  location            = "westeurope"
  dns_prefix          = "shop"

  default_node_pool {
    name                = "system"
    vm_size             = "Standard_D2s_v5"
    enable_auto_scaling = true
    min_count           = 1
    max_count           = 5
    node_count          = 2
  }

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "workers" {
  name                  = "workers"
  kubernetes_cluster_id = var.cluster_id
  vm_size               = "Standard_D2s_v5"
  enable_auto_scaling   = true
  min_count             = 1
  max_count             = 5
  node_count            = 2
}
