terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "image" {
  default = "nginx:1.25"
}

resource "docker_container" "default_is_a_name" {
  name  = "default-is-a-name"
  image = var.image
}
