terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

resource "docker_network" "edge" {
  name = "edge"
}

# Terminates TLS for everything on this host.
resource "docker_container" "proxy" {
  name    = "proxy"
  image   = "traefik:2.11" # renovate: datasource=docker
  restart = "unless-stopped"

  network_mode = "bridge"

  networks_advanced {
    name = docker_network.edge.name
  }

  ports {
    internal = 443
    external = 443
  }
}
