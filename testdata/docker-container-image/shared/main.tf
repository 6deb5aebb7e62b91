terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

provider "docker" {
  alias = "edge"
  host  = "ssh://deploy@edge.example.com"
}

resource "docker_network" "backend" {
  name = "backend"
}

resource "docker_container" "first" {
  name  = "first"
  image = "nginx:1.25"
}

resource "docker_container" "shares_with_first" {
  name  = "shares-with-first"
  image = "nginx:1.25"
}

resource "docker_container" "depends_on_first" {
  name  = "depends-on-first"
  image = "nginx:1.25"

  depends_on = [docker_container.first]
}

resource "docker_container" "other_provider" {
  provider = docker.edge

  name  = "other-provider"
  image = "nginx:1.25"
}

resource "docker_container" "counted" {
  count = 2

  name  = "counted-${count.index}"
  image = "nginx:1.25"
}

resource "docker_container" "multi_line_depends_on" {
  name  = "multi-line-depends-on"
  image = "redis:7.2"

  depends_on = [
    docker_network.backend, # must exist first
    docker_container.first,
  ]
}
