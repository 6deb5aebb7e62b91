terraform {
  required_providers {
    docker = {
      source = "kreuzwerker/docker"
    }
  }
}

variable "image" {
  type = string
}

resource "docker_container" "this" {
  name  = "app"
  image = var.image
}
