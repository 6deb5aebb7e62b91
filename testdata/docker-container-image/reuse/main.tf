terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

provider "docker" {
  alias = "edge"
  host  = "ssh://deploy@edge.example.com"
}

resource "docker_container" "image_in_other_file" {
  name  = "image-in-other-file"
  image = "nginx:1.25"
}

resource "docker_container" "existing_image_is_counted" {
  name  = "existing-image-is-counted"
  image = "redis:7.2"
}

resource "docker_container" "existing_image_has_other_provider" {
  name  = "existing-image-has-other-provider"
  image = "caddy:2.7"
}

resource "docker_container" "registry" {
  name  = "registry"
  image = "registry:2"
}

resource "docker_container" "existing_image_depends_on_it_through_local" {
  name  = "existing-image-depends-on-it-through-local"
  image = "gitea/gitea:1.21"
}

resource "docker_container" "label_taken" {
  name  = "label-taken"
  image = "postgres:16"
}
