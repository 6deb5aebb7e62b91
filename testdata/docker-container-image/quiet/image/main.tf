terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

resource "docker_image" "this" {
  name = "caddy:2.7"
}

output "id" {
  value = docker_image.this.image_id
}
