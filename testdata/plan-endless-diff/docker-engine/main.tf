terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker" }
  }
}

resource "docker_image" "app" {
  name = "app:1"
}

variable "home" {
  type    = string
  default = "/srv/app/"
}

# Each of these rests on `normalise` in the fake engine.
resource "docker_container" "trailing_slash" {
  name  = "trailing-slash"
  image = docker_image.app.image_id

  working_dir = "/app/"
}

resource "docker_container" "trailing_slash_in_variable" {
  name  = "trailing-slash-in-variable"
  image = docker_image.app.image_id

  working_dir = var.home
}

resource "docker_container" "letter_case" {
  name  = "letter-case"
  image = docker_image.app.image_id

  capabilities {
    add = ["cap_net_admin"]
  }
}

resource "docker_container" "filled_in" {
  name  = "filled-in"
  image = docker_image.app.image_id

  memory = 256
}

resource "docker_container" "dropped" {
  name  = "dropped"
  image = docker_image.app.image_id

  cpu_shares = 512
}

resource "docker_container" "another_value" {
  name  = "another-value"
  image = docker_image.app.image_id

  capabilities {
    add = ["NET_ADMIN"]
  }
}

# It only follows from another change, and goes away with that.
resource "terraform_data" "follower" {
  triggers_replace = docker_container.trailing_slash.id
}
