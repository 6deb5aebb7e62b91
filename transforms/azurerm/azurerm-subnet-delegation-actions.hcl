rule "azurerm-subnet-delegation-actions" {
  summary  = "A subnet delegation without `actions` is updated on every apply"
  message  = "Azure fills in this delegation's `actions`, and every plan tries to remove them"
  resource = "azurerm_subnet"
  inside   = "delegation.service_delegation"
  when     = [surely(length(self.actions) == 0), !ignored(self.actions)]
  safety   = "safe"
  effect   = "none"
  affected = ">= 2.0.0"

  case {
    when = [surely(contains(["Microsoft.Web/serverFarms", "Microsoft.ContainerInstance/containerGroups"], value(self.name)))]

    append {
      name  = "actions"
      value = "Microsoft.Network/virtualNetworks/subnets/action"
    }
  }

  case {
    when = [surely(contains(["Microsoft.DBforPostgreSQL/flexibleServers", "Microsoft.DBforMySQL/flexibleServers"], value(self.name)))]

    append {
      name  = "actions"
      value = "Microsoft.Network/virtualNetworks/subnets/join/action"
    }
  }

  explanation = <<-EOT
    Azure decides the actions of a delegation from its service, and they cannot be changed. The
    provider reads them into `actions`, which is not computed, so a delegation without them never
    has a clean plan.

    The fix writes down Azure's list for App Service plans, container groups, and PostgreSQL and
    MySQL flexible servers. Other services are left alone; `az network vnet subnet
    list-available-delegations` prints their lists.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5975",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/33481",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/website/docs/r/subnet.html.markdown",
  ]
}
