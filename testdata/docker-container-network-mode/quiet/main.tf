terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "mode" {
  type = string
}

resource "docker_image" "web" {
  name = "nginx:1.27"
}

resource "docker_container" "host" {
  name         = "host"
  image        = docker_image.web.image_id
  network_mode = "host"
}

resource "docker_container" "variable" {
  name         = "variable"
  image        = docker_image.web.image_id
  network_mode = var.mode
}

resource "docker_container" "ignored" {
  name  = "ignored"
  image = docker_image.web.image_id

  lifecycle {
    ignore_changes = [network_mode]
  }
}
