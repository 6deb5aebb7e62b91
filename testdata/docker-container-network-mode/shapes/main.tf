terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 2.23"
    }
  }
}

resource "docker_image" "web" {
  name = "nginx:1.27"
}

resource "docker_container" "repeated" {
  count = 2

  name  = "repeated"
  image = docker_image.web.image_id

  lifecycle {
    ignore_changes = [env]
  }
}

resource "docker_container" "on_a_network" {
  name  = "on-a-network"
  image = docker_image.web.image_id

  networks_advanced {
    name = "backend"
  }
}
