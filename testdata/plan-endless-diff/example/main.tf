terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "proxy" {
  name = "traefik:2.11"
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = docker_image.proxy.image_id

  healthcheck {
    test     = ["CMD", "traefik", "healthcheck"]
    interval = "1m"
  }
}
