terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 2.23"
    }
  }
}

resource "docker_image" "app" {
  name = "nginx:1.25"
}

resource "docker_container" "latest" {
  name  = "latest"
  image = docker_image.app.latest
}
