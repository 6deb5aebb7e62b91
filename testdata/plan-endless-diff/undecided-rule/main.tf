terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "3.0.2"
    }
  }
}

# Only the plan shows that this is a name, and not an ID.
variable "image" {
  type = string
}

resource "docker_container" "app" {
  name  = "app"
  image = var.image
}
