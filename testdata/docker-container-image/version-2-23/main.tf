terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = ">= 2.21.0, < 3.0.0"
    }
  }
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}
