terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 2.16.0"
    }
  }
}

resource "docker_image" "cache" {
  name = "redis:7.2"
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}

resource "docker_container" "cache" {
  name  = "cache"
  image = docker_image.cache.name
}
