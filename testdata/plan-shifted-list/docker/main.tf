terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "app" {
  name = "app:1"
}

locals {
  queues = ["mail", "print"]
}

resource "docker_container" "worker" {
  count = length(local.queues)

  name    = "worker-${local.queues[count.index]}"
  image   = docker_image.app.image_id
  command = ["work", local.queues[count.index]]
}
