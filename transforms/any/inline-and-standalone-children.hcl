rule "inline-and-standalone-children" {
  summary = "Inline entries and standalone resources undo each other"
  message = "the inline entries are taken as complete, so applies remove and restore what `${other}` adds"
  advice  = "declare all entries in one form, and import those that move; ignoring the inline ones also ends the fight, but freezes them"

  case {
    resource = "aws_route_table"
    at       = "route"
    when     = [surely(set(self.route)), !ignored(self.route)]

    referenced_by "aws_route" {
      via       = "route_table_id"
      attribute = "id"
    }
  }

  case {
    resource = "aws_iam_role"
    at       = "managed_policy_arns"
    when     = [surely(set(self.managed_policy_arns)), !ignored(self.managed_policy_arns)]

    referenced_by "aws_iam_role_policy_attachment" {
      via       = "role"
      attribute = ["id", "name"]
    }
  }

  case {
    resource = "aws_instance"
    at       = "ebs_block_device"
    when     = [surely(set(self.ebs_block_device)), !ignored(self.ebs_block_device)]
    message  = "the inline devices are taken as complete, so the volume that `${other}` attaches replaces the instance"

    referenced_by "aws_volume_attachment" {
      via       = "instance_id"
      attribute = "id"
    }
  }

  case {
    resource = "azurerm_key_vault"
    at       = "access_policy"
    when     = [surely(set(self.access_policy)), !ignored(self.access_policy)]

    referenced_by "azurerm_key_vault_access_policy" {
      via       = "key_vault_id"
      attribute = "id"
    }
  }

  case {
    resource = "azurerm_network_security_group"
    at       = "security_rule"
    when     = [surely(set(self.security_rule)), !ignored(self.security_rule)]

    referenced_by "azurerm_network_security_rule" {
      via       = "network_security_group_name"
      attribute = "name"
    }
  }

  case {
    resource = "azurerm_route_table"
    at       = "route"
    when     = [surely(set(self.route)), !ignored(self.route)]

    referenced_by "azurerm_route" {
      via       = "route_table_name"
      attribute = "name"
    }
  }

  case {
    resource = "azurerm_virtual_network"
    at       = "subnet"
    when     = [surely(set(self.subnet)), !ignored(self.subnet)]

    referenced_by "azurerm_subnet" {
      via       = "virtual_network_name"
      attribute = "name"
    }
  }

  case {
    resource = "azurerm_storage_account"
    at       = "network_rules"
    when     = [surely(set(self.network_rules)), !ignored(self.network_rules)]

    referenced_by "azurerm_storage_account_network_rules" {
      via       = "storage_account_id"
      attribute = "id"
    }
  }

  case {
    resource = "google_bigquery_dataset"
    at       = "access"
    when     = [surely(set(self.access)), !ignored(self.access)]

    referenced_by "google_bigquery_dataset_access" {
      via       = "dataset_id"
      attribute = "dataset_id"
    }
  }

  explanation = <<-EOT
    Routes, subnets, rules, grants and volumes can be written inside their parent or as resources of
    their own. A parent that has the inline form, even as an empty list, takes it for the whole truth.
    It removes what the standalone resources added, and the next apply puts it back. An EC2 instance
    is replaced instead.

    There is no fix, because entries that change form must be imported. A parent that ignores its
    inline entries is left, and so is one where a variable decides whether there are any.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/4110",
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/volume_attachment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/key_vault_access_policy.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/network_security_rule.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/route.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/subnet.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account_network_rules.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/bigquery_dataset_access.html.markdown",
  ]
}
