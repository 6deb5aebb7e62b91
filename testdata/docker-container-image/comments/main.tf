terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

# The public entry point.
# Keep it on the LTS line.
resource "docker_container" "comment_above_block" {
  name  = "proxy"
  image = "traefik:2.11"
}

resource "docker_container" "comment_above_image" {
  name = "metrics"
  # renovate: datasource=docker depName=prom/prometheus
  image   = "prom/prometheus:v2.51.0"
  restart = "always"
}

resource "docker_container" "comment_on_image" {
  name    = "dashboards"             # shown in the proxy
  image   = "grafana/grafana:10.4.1" # renovate: datasource=docker
  restart = "always"                 # survives a reboot
}

# A heading that belongs to no block.

/* Café menu,
   served to the lobby. */
resource "docker_container" "other_comment_styles" {
  name = "menu"
  // Don't bump: "2.8" breaks ${paths} like C:\menu
  image = "caddy:2.7" /* pinned */
}
