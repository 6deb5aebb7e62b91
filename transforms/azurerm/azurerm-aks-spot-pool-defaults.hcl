rule "azurerm-aks-spot-pool-defaults" {
  summary  = "An AKS Spot pool is replaced or updated on every apply"
  resource = "azurerm_kubernetes_cluster_node_pool"
  when     = [surely(value(self.priority) == "Spot")]
  at       = "priority"
  safety   = "safe"
  effect   = "none"
  affected = ">= 2.88.0"

  case {
    message = "Azure sets `eviction_policy` on a Spot pool, so without it every apply replaces the pool"
    when    = [surely(!set(self.eviction_policy)), !ignored(self.eviction_policy)]

    add {
      name  = "eviction_policy"
      value = "Delete"
      after = "priority"
    }
  }

  case {
    message = "Azure adds a taint to a Spot pool, and every plan tries to remove it"
    advice  = "add `kubernetes.azure.com/scalesetpriority=spot:NoSchedule` to this pool's `node_taints`"

    when = [
      surely(!has(self.node_taints, "kubernetes.azure.com/scalesetpriority=spot:NoSchedule")),
      !ignored(self.node_taints),
    ]

    append {
      name  = "node_taints"
      value = "kubernetes.azure.com/scalesetpriority=spot:NoSchedule"
    }
  }

  explanation = <<-EOT
    Azure gives a Spot pool the eviction policy `Delete` and a `scalesetpriority` taint. Neither
    argument is computed. The missing policy replaces the pool on every apply. The missing taint is
    a diff that never clears, and before azurerm 3.90.0 it replaces the pool too.

    The fix writes down what Azure has set. It leaves alone regular pools, which reject a policy,
    and a priority or taints that the module does not show.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25615",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/14024",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]
}
