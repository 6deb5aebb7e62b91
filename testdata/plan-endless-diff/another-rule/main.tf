terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "3.0.2"
    }
  }
}

# A rule knows a better fix than `ignore_changes`.
resource "docker_container" "app" {
  name  = "app"
  image = "app:1"
}
