terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "image" {}
variable "prefix" {}
variable "canary" {}

variable "pinned" {
  default = "sha256:4f1c0a6be2d97735c8a1f0e9b3d4a5c6e7f8091a2b3c4d5e6f708192a3b4c5d6"
}

resource "docker_image" "app" {
  name = "nginx:1.25"
}

data "docker_image" "built" {
  name = "example/built:dev"
}

locals {
  app_id = docker_image.app.image_id
}

module "image" {
  source = "./image"
}

resource "docker_container" "full_id" {
  name  = "full-id"
  image = "sha256:4f1c0a6be2d97735c8a1f0e9b3d4a5c6e7f8091a2b3c4d5e6f708192a3b4c5d6"
}

resource "docker_container" "id_template" {
  name  = "id-template"
  image = "sha256:${var.image}"
}

resource "docker_container" "image_id" {
  name  = "image-id"
  image = docker_image.app.image_id
}

resource "docker_container" "image_id_through_local" {
  name  = "image-id-through-local"
  image = local.app_id
}

resource "docker_container" "data_source_id" {
  name  = "data-source-id"
  image = data.docker_image.built.id
}

resource "docker_container" "conditional_of_ids" {
  name  = "conditional-of-ids"
  image = var.canary ? data.docker_image.built.id : docker_image.app.image_id
}

resource "docker_container" "variable_without_default" {
  name  = "variable-without-default"
  image = var.image
}

resource "docker_container" "variable_default_is_an_id" {
  name  = "variable-default-is-an-id"
  image = var.pinned
}

resource "docker_container" "template_without_fixed_text" {
  name  = "template-without-fixed-text"
  image = "${var.prefix}${var.image}"
}

resource "docker_container" "module_output" {
  name  = "module-output"
  image = module.image.id
}

resource "docker_container" "each_value_of_variable" {
  for_each = var.image

  name  = "svc-${each.key}"
  image = each.value
}

resource "docker_container" "ignores_image" {
  name  = "ignores-image"
  image = "redis:7.2"

  lifecycle {
    ignore_changes = [image]
  }
}

resource "docker_container" "ignores_all" {
  name  = "ignores-all"
  image = "redis:7.2"

  lifecycle { ignore_changes = all }
}

resource "docker_service" "service" {
  name = "web"

  task_spec {
    container_spec {
      image = "nginx:1.25"
    }
  }
}
