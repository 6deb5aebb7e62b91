rule "attachment-owned-attribute" {
  summary = "A resource undoes what a separate attachment resource set on it"
  message = "the next apply undoes what `${other}` sets on this resource"
  safety  = "safe"
  effect  = "none"

  case {
    resource = "aws_route53_zone"
    when     = [written(self.vpc)]
    safety   = "unsafe"

    referenced_by "aws_route53_zone_association" "aws_route53_vpc_association_authorization" {
      via       = "zone_id"
      attribute = ["id", "zone_id"]
    }

    ignore_changes { names = [vpc] }
  }

  case {
    resource = "aws_autoscaling_group"
    when     = [set(self.target_group_arns)]
    safety   = "unsafe"

    referenced_by "aws_autoscaling_attachment" {
      via       = "autoscaling_group_name"
      attribute = ["id", "name"]
      when      = [written(other.lb_target_group_arn) || written(other.alb_target_group_arn)]
    }

    ignore_changes { names = [target_group_arns] }
  }

  case {
    resource = "aws_autoscaling_group"
    when     = [!set(self.target_group_arns)]
    affected = ">= 3.0, < 5.1"

    referenced_by "aws_autoscaling_attachment" {
      via       = "autoscaling_group_name"
      attribute = ["id", "name"]
      when      = [written(other.lb_target_group_arn) || written(other.alb_target_group_arn)]
    }

    ignore_changes { names = [target_group_arns] }
  }

  case {
    resource = "aws_autoscaling_group"
    when     = [set(self.load_balancers)]
    safety   = "unsafe"

    referenced_by "aws_autoscaling_attachment" {
      via       = "autoscaling_group_name"
      attribute = ["id", "name"]
      when      = [written(other.elb)]
    }

    ignore_changes { names = [load_balancers] }
  }

  case {
    resource = "aws_autoscaling_group"
    when     = [!set(self.load_balancers)]
    affected = ">= 3.0, < 5.1"

    referenced_by "aws_autoscaling_attachment" {
      via       = "autoscaling_group_name"
      attribute = ["id", "name"]
      when      = [written(other.elb)]
    }

    ignore_changes { names = [load_balancers] }
  }

  case {
    resource = "google_compute_instance"

    referenced_by "google_compute_attached_disk" {
      via       = "instance"
      attribute = ["id", "name", "self_link"]
    }

    ignore_changes { names = [attached_disk] }
  }

  case {
    resource = "google_compute_instance"

    referenced_by "google_compute_resource_policy_attachment" {
      via       = "instance"
      attribute = ["id", "name", "self_link"]
    }

    ignore_changes { names = [resource_policies] }
  }

  case {
    resource = "azurerm_storage_account"
    affected = ">= 3.0"
    requires = ">= 3.0"

    referenced_by "azurerm_storage_account_customer_managed_key" {
      via       = "storage_account_id"
      attribute = "id"
    }

    ignore_changes { names = [customer_managed_key] }
  }

  case {
    resource = "azurerm_servicebus_namespace"

    referenced_by "azurerm_servicebus_namespace_customer_managed_key" {
      via       = "namespace_id"
      attribute = "id"
    }

    ignore_changes { names = [customer_managed_key] }
  }

  case {
    resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]

    referenced_by "azurerm_virtual_machine_gallery_application_assignment" {
      via       = "virtual_machine_id"
      attribute = "id"
    }

    ignore_changes { names = [gallery_application] }
  }

  case {
    resource = "azurerm_ip_group"

    referenced_by "azurerm_ip_group_cidr" {
      via       = "ip_group_id"
      attribute = "id"
    }

    ignore_changes { names = [cidrs] }
  }

  case {
    resource = "azurerm_mssql_server"
    affected = ">= 3.56"
    requires = ">= 3.56"

    referenced_by "azurerm_mssql_server_transparent_data_encryption" {
      via       = "server_id"
      attribute = "id"
      when      = [set(other.key_vault_key_id)]
    }

    ignore_changes { names = [transparent_data_encryption_key_vault_key_id] }
  }

  explanation = <<-EOT
    Some resources do nothing but set one argument of another: an attached disk, a customer-managed
    key, a zone's extra VPC. The parent reads that value back, finds it missing from its own
    configuration, and removes it. The fix ignores the argument on the parent. It is safe when the
    parent leaves the argument unset and the attachment always exists.

    From aws 5.1, an Auto Scaling group without an inline list accepts its attachments, and is left.
    So is a SQL server whose encryption uses a service-managed key.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/route53_zone_association.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/14540",
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/CHANGELOG.md",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_attached_disk.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_resource_policy_attachment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/storage_account_customer_managed_key.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/servicebus_namespace_customer_managed_key.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/virtual_machine_gallery_application_assignment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/ip_group_cidr.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/mssql_server_transparent_data_encryption.html.markdown",
  ]
}
