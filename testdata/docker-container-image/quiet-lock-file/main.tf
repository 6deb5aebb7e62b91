terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = ">= 2.0"
    }
  }
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}
