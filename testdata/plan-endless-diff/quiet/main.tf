terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "app" {
  name = "app:1"
}

resource "docker_container" "settled" {
  name  = "settled"
  image = docker_image.app.image_id

  working_dir = "/app"

  healthcheck {
    test     = ["CMD", "true"]
    interval = "1m0s"
  }
}

resource "docker_container" "ignored" {
  name  = "ignored"
  image = docker_image.app.image_id

  cpu_shares = 512

  lifecycle {
    ignore_changes = [cpu_shares]
  }
}
