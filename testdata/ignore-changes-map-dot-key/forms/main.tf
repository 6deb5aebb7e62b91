variable "plan_id" {
  type = string
}

resource "aws_vpc" "quoted" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = ["tags.Owner"]
  }
}

resource "aws_vpc" "several" {
  cidr_block = "10.0.0.0/16"

  lifecycle {
    ignore_changes = [
      tags.Owner, # set by the billing job
      tags["Team"],
      tags_all.cost-centre,
    ]
  }
}

resource "azurerm_linux_web_app" "settings" {
  name                = "settings"
  location            = "westeurope"
  resource_group_name = "main"
  service_plan_id     = var.plan_id

  site_config {
    always_on = true
  }

  lifecycle {
    ignore_changes = [app_settings.WEBSITE_RUN_FROM_PACKAGE]
  }
}

resource "kubernetes_namespace_v1" "inside_a_block" {
  metadata {
    name = "web"
  }

  lifecycle {
    ignore_changes = [metadata[0].labels.team, metadata.0.annotations.owner]
  }
}
