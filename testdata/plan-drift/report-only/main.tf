terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "app" {
  name = "app:1"
}

# Without `--drift` there is no fix.
resource "docker_container" "web" {
  name  = "web"
  image = docker_image.app.image_id

  restart = "no"
}
