terraform {
  required_providers {
    docker = {
      source = "kreuzwerker/docker"
    }
  }
}

provider "docker" {
  version = "2.23.1"
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}
