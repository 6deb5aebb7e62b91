rule "azurerm-aks-upgrade-settings" {
  summary  = "An AKS node pool without `upgrade_settings` is updated on every apply"
  message  = "Azure gives this pool a `max_surge` of 10%, and every plan tries to remove it"
  when     = [!written(self.upgrade_settings), !ignored(self.upgrade_settings)]
  safety   = "unsafe"
  risk     = "a pool that holds another `max_surge` is updated to 10%"
  effect   = "update"
  affected = ">= 2.48.0"
  requires = ">= 2.48.0"

  add_block "upgrade_settings" {
    max_surge = "10%"
  }

  case {
    resource = "azurerm_kubernetes_cluster"
    inside   = "default_node_pool"
  }

  case {
    resource = "azurerm_kubernetes_cluster_node_pool"
    when     = [surely(value(self.priority, "Regular") == "Regular")]
  }

  explanation = <<-EOT
    Azure gives a pool a `max_surge` of 10% when none is asked for. The provider reads that into
    `upgrade_settings`, which is not computed, so every plan tries to remove the block.

    The fix writes Azure's default down. A pool that already has that value then shows no change.

    Spot pools reject `max_surge`. They are left alone, with any pool whose `priority` is unknown
    and any that has a `dynamic` block for the settings.
  EOT

  evidence = [
    "https://github.com/jenkins-infra/azure/pull/727",
    "https://github.com/Azure/terraform-azurerm-aks/issues/522",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]
}
