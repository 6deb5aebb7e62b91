terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}
