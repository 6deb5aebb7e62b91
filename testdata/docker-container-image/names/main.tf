terraform {
  required_providers {
    docker = {
      source  = "kreuzwerker/docker"
      version = "~> 3.0.2"
    }
  }
}

variable "tag" {}
variable "branch" {}
variable "canary" {}

resource "docker_container" "literal" {
  name  = "literal"
  image = "nginx:1.25"
}

resource "docker_container" "no_tag" {
  name  = "no-tag"
  image = "busybox"
}

resource "docker_container" "name_with_digest" {
  name  = "name-with-digest"
  image = "redis@sha256:4f1c0a6be2d97735c8a1f0e9b3d4a5c6e7f8091a2b3c4d5e6f708192a3b4c5d6"
}

resource "docker_container" "template" {
  name  = "template"
  image = "ghcr.io/example/api:${var.tag}"
}

resource "docker_container" "conditional" {
  name  = "conditional"
  image = var.canary ? "grafana/grafana:main" : "grafana/grafana:10.4.1"
}

resource "docker_container" "multi_line_conditional" {
  name = "multi-line-conditional"
  image = (
    var.canary
    ? "prom/prometheus:main"
    : "prom/prometheus:v2.51.0"
  )
}

resource "docker_container" "local_in_other_file" {
  name  = "local-in-other-file"
  image = local.database_image
}

resource "docker_container" "local_map_entry" {
  name  = "local-map-entry"
  image = local.images.mail
}

resource "docker_container" "quotes_and_backslashes" {
  name  = "quotes-and-backslashes"
  image = "ghcr.io/example/web:${replace(var.branch, "/[^\\w.\"]/", "-")}"
}

resource "docker_container" "escaped_template_markers" {
  name  = "escaped-template-markers"
  image = "ghcr.io/example/job:${replace(replace(var.tag, "$${tag}", "1"), "%%{env}", "prod")}"
}
