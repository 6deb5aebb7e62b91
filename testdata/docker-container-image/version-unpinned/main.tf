terraform {
  required_providers {
    docker = {
      source = "kreuzwerker/docker"
    }
  }
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"
}
