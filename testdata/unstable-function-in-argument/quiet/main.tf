variable "enabled" {
  type = bool
}

variable "name" {
  type = string
}

locals {
  build = {
    name = "web"
    time = timestamp()
  }
}

resource "aws_vpc" "key_ignored" {
  cidr_block = "10.0.0.0/16"
  tags       = { Created = timestamp() }

  lifecycle {
    ignore_changes = [tags["Created"]]
  }
}

resource "aws_vpc" "map_ignored" {
  cidr_block = "10.0.0.0/16"
  tags       = { Created = timestamp() }

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "aws_sns_topic" "all_ignored" {
  name = uuid()

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_vpc" "meant_to_move" {
  cidr_block = "10.0.0.0/16"
  tags       = { LastApplied = timestamp(), updated_at = timestamp() }
}

resource "aws_vpc" "overridden" {
  cidr_block = "10.0.0.0/16"
  tags       = merge({ Created = timestamp() }, { Created = "2024-01-01" })
}

resource "aws_sns_topic" "stable_function" {
  name = uuidv5("dns", "example.com")
}

resource "aws_sns_topic" "stable_field_of_a_local" {
  name = local.build.name
}

resource "aws_sns_topic" "stable_lookup" {
  name = lookup(local.build, "name", "app")
}

resource "aws_sns_topic" "only_a_fallback" {
  name = coalesce(var.name, uuid())
}

resource "aws_sns_topic" "behind_a_switch" {
  name = var.enabled ? uuid() : "events"
}

resource "terraform_data" "always_runs" {
  input            = timestamp()
  triggers_replace = [uuid()]
}

resource "random_id" "keepers" {
  byte_length = 4
  keepers     = { run = timestamp() }
}

resource "aws_ecs_service" "triggers" {
  name     = "web"
  triggers = { run = timestamp() }
}

resource "aws_s3_object" "forced_upload" {
  bucket      = "site"
  key         = "app.zip"
  source_hash = uuid()
}

resource "aws_api_gateway_deployment" "forced" {
  rest_api_id = "a1b2c3"
  description = "Deployed at ${timestamp()}"
  variables   = { at = timestamp() }
}

resource "kubernetes_config_map_v1" "restart" {
  metadata {
    name        = "restart"
    annotations = { "kubectl.kubernetes.io/restartedAt" = timestamp() }
  }
}

resource "aws_sns_topic" "provisioned" {
  provisioner "local-exec" {
    command = "echo ${timestamp()}"
  }
}

output "applied" {
  value = timestamp()
}
