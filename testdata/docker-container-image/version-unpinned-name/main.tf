terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "db" {
  name         = "postgres:16"
  keep_locally = true
}

resource "docker_container" "db" {
  name  = "db"
  image = docker_image.db.name
}
