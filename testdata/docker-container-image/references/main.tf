terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "canary" {}

resource "docker_image" "app" {
  name = "nginx:1.25"
}

resource "docker_image" "canary" {
  name = "nginx:1.27"
}

resource "docker_image" "counted" {
  count = 2

  name = "redis:7.${count.index}"
}

resource "docker_image" "keyed" {
  for_each = { cache = "memcached:1.6", queue = "nats:2.10" }

  name = each.value
}

data "docker_image" "built" {
  name = "example/built:dev"
}

locals {
  app_image = docker_image.app.name
}

resource "docker_container" "name" {
  name  = "name"
  image = docker_image.app.name
}

resource "docker_container" "repo_digest" {
  name  = "repo-digest"
  image = docker_image.app.repo_digest # pinned
}

resource "docker_container" "count_index" {
  count = 2

  name  = "redis-${count.index}"
  image = docker_image.counted[count.index].name
}

resource "docker_container" "legacy_index" {
  name  = "legacy-index"
  image = docker_image.counted.0.name
}

resource "docker_container" "each_key" {
  for_each = toset(["cache", "queue"])

  name  = "svc-${each.key}"
  image = docker_image.keyed[each.key].name
}

resource "docker_container" "data_source_name" {
  name  = "data-source-name"
  image = data.docker_image.built.name
}

resource "docker_container" "data_source_digest" {
  name  = "data-source-digest"
  image = data.docker_image.built.repo_digest
}

resource "docker_container" "both_branches" {
  name  = "both-branches"
  image = var.canary ? docker_image.canary.name : docker_image.app.name
}

resource "docker_container" "one_branch" {
  name  = "one-branch"
  image = var.canary ? docker_image.canary.name : docker_image.app.image_id
}

resource "docker_container" "through_local" {
  name  = "through-local"
  image = local.app_image
}
