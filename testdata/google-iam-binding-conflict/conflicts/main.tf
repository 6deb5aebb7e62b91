variable "members" {
  type = set(string)
}

variable "policy" {
  type = string
}

locals {
  editor = "roles/editor"
}

resource "google_project_iam_binding" "first" {
  project = "shop"
  role    = "roles/editor"
  members = ["group:first@example.com"]
}

resource "google_project_iam_binding" "second" {
  provider = google

  project = "shop"
  role    = local.editor
  members = ["group:second@example.com"]
}

resource "google_project_iam_binding" "same_condition" {
  project = "shop"
  role    = "roles/browser"
  members = ["group:same_condition@example.com"]

  condition {
    title      = "until-2030"
    expression = "request.time < timestamp('2030-01-01T00:00:00Z')"
  }
}

resource "google_project_iam_member" "same_condition_too" {
  project = "shop"
  role    = "roles/browser"
  member  = "group:same_condition_too@example.com"

  condition {
    title      = "until-2030"
    expression = "request.time < timestamp('2030-01-01T00:00:00Z')"
  }
}

resource "google_project_iam_binding" "per_member" {
  for_each = var.members

  project = "shop"
  role    = "roles/logging.viewer"
  members = [each.key]
}

resource "google_storage_bucket_iam_policy" "whole_policy" {
  bucket      = "assets"
  policy_data = var.policy
}

resource "google_storage_bucket_iam_member" "readers" {
  bucket = "assets"
  role   = "roles/storage.objectViewer"
  member = "group:readers@example.com"
}
