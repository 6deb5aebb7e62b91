terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "app" {
  name = "app:1"
}

locals {
  patience = "90s"
}

# The provider itself reads a duration back in its own notation.
resource "docker_container" "notation" {
  name  = "notation"
  image = docker_image.app.image_id

  healthcheck {
    test    = ["CMD", "true"]
    timeout = local.patience
  }
}
