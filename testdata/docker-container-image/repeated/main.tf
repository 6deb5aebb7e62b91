terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "replicas" {}
variable "enabled" {}

locals {
  services = {
    web = { image = "nginx:1.25" }
    api = { image = "ghcr.io/example/api:2.0" }
  }
}

resource "docker_container" "count" {
  count = var.replicas

  name  = "worker-${count.index}"
  image = "ghcr.io/example/worker:1.4"
}

resource "docker_container" "count_as_switch" {
  count = var.enabled ? 1 : 0

  name  = "count-as-switch"
  image = "adminer:4"
}

resource "docker_container" "count_index_in_name" {
  count = 3

  name  = "postgres-${count.index}"
  image = "postgres:${14 + count.index}"
}

resource "docker_container" "each_value_of_map" {
  for_each = {
    cache = "redis:7.2" # sessions
    queue = "nats:2.10"
  }

  name  = "svc-${each.key}"
  image = each.value
}

resource "docker_container" "each_value_of_set" {
  for_each = toset(["alpine", "debian"])

  name  = "shell-${each.key}"
  image = each.value
}

resource "docker_container" "each_value_attribute" {
  for_each = local.services

  name  = "app-${each.key}"
  image = each.value.image
}

resource "docker_container" "same_image_for_each" {
  for_each = toset(["blue", "green"])

  name  = "site-${each.key}"
  image = "caddy:2.7"
}
