resource "docker_image" "nginx" {
  name = "nginx:1.25"
}

resource "docker_image" "counted" {
  count = 1

  name = "redis:7.2"
}

resource "docker_image" "on_edge" {
  provider = docker.edge

  name = "caddy:2.7"
}

resource "docker_image" "depends_on_container" {
  name = "registry:2"

  depends_on = [docker_container.registry]
}

locals {
  forge_id = docker_container.existing_image_depends_on_it_through_local.id
}

resource "docker_image" "triggered_by_container" {
  name          = "gitea/gitea:1.21"
  pull_triggers = [local.forge_id]
}

resource "docker_image" "label_taken" {
  name = "postgres:15"
}
