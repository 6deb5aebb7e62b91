rule "azurerm-aks-autoscaled-node-count" {
  summary  = "An apply undoes the AKS autoscaler's node count, or fails on it"
  resource = "azurerm_kubernetes_cluster_node_pool"
  message  = "once the autoscaler has resized this pool, an apply sets it back to `node_count`"
  effect   = "none"

  when = [
    set(self.node_count),
    !ignored(self.node_count),
    !surely(written(self.min_count) && same(self.min_count, self.max_count)),
  ]

  case {
    when = [surely(value(self.auto_scaling_enabled) == true || value(self.enable_auto_scaling) == true)]

    ignore_changes { names = [node_count] }
  }

  case {
    resource = "azurerm_kubernetes_cluster"
    inside   = "default_node_pool"
    message  = "once the autoscaler has resized the default pool, every apply fails on `node_count`"
    when     = [surely(value(self.auto_scaling_enabled) == true || value(self.enable_auto_scaling) == true)]

    ignore_changes { names = [default_node_pool[0].node_count] }
  }

  case {
    message = "with autoscaling on, an apply sets this pool back to `node_count`"
    check   = true
  }

  case {
    resource = "azurerm_kubernetes_cluster"
    inside   = "default_node_pool"
    message  = "with autoscaling on, every apply fails on `node_count` once the default pool has been resized"
    check    = true
  }

  writes = ["node_count", "default_node_pool.node_count"]

  explanation = <<-EOT
    The provider reads the live size of a pool into `node_count`. After the autoscaler has moved it,
    an apply resizes an extra pool, and fails on the default pool, whose count may not change while
    it is autoscaled.

    The fix ignores `node_count`, which still sets the size of a new pool. When the autoscaling flag
    is an expression, that would also freeze pools that are sized by hand, so the fix makes the
    count null while the flag is true.

    Pools with equal `min_count` and `max_count` are left alone, as are counts that are already
    conditional or wholly up to the caller.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_nodepool.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown",
  ]
}
