variable "members" {
  type = set(string)
}

variable "enabled" {
  type = bool
}

variable "grants" {
  type = map(list(string))
}

variable "more_grants" {
  type = map(list(string))
}

variable "policy" {
  type = string
}

resource "google_project_iam_binding" "viewers" {
  project = "shop"
  role    = "roles/viewer"
  members = ["group:viewers@example.com"]
}

resource "google_project_iam_binding" "other_role" {
  project = "shop"
  role    = "roles/editor"
  members = ["group:other_role@example.com"]
}

resource "google_project_iam_binding" "other_project" {
  project = "blog"
  role    = "roles/viewer"
  members = ["group:other_project@example.com"]
}

resource "google_project_iam_binding" "other_condition" {
  project = "shop"
  role    = "roles/viewer"
  members = ["group:other_condition@example.com"]

  condition {
    title      = "until-2030"
    expression = "request.time < timestamp('2030-01-01T00:00:00Z')"
  }
}

resource "google_project_iam_binding" "later_condition" {
  project = "shop"
  role    = "roles/viewer"
  members = ["group:later_condition@example.com"]

  condition {
    title      = "until-2031"
    expression = "request.time < timestamp('2031-01-01T00:00:00Z')"
  }
}

resource "google_project_iam_member" "already_in_the_binding" {
  project = "shop"
  role    = "roles/viewer"
  member  = "group:viewers@example.com"
}

resource "google_project_iam_member" "members_only" {
  project = "shop"
  role    = "roles/browser"
  member  = "group:members_only@example.com"
}

resource "google_project_iam_member" "members_only_too" {
  for_each = var.members

  project = "shop"
  role    = "roles/browser"
  member  = each.key
}

resource "google_project_iam_binding" "per_role" {
  for_each = var.grants

  project = "shop"
  role    = each.key
  members = each.value
}

resource "google_project_iam_binding" "per_other_role" {
  for_each = var.more_grants

  project = "shop"
  role    = each.key
  members = each.value
}

resource "google_project_iam_binding" "per_condition" {
  for_each = var.members

  project = "shop"
  role    = "roles/run.invoker"
  members = [each.key]

  condition {
    title      = each.key
    expression = "true"
  }
}

resource "google_project_iam_binding" "authoritative" {
  count = var.enabled ? 1 : 0

  project = "shop"
  role    = "roles/owner"
  members = ["group:authoritative@example.com"]
}

resource "google_project_iam_member" "additive" {
  count = var.enabled ? 0 : 1

  project = "shop"
  role    = "roles/owner"
  member  = "group:additive@example.com"
}

resource "google_storage_bucket_iam_policy" "other_bucket" {
  bucket      = "logs"
  policy_data = var.policy
}

resource "google_storage_bucket_iam_member" "readers" {
  bucket = "assets"
  role   = "roles/storage.objectViewer"
  member = "group:readers@example.com"
}
