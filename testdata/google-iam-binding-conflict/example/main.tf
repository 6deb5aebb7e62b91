resource "google_project_iam_binding" "developers" {
  project = "shop"
  role    = "roles/viewer"
  members = ["group:developers@example.com"]
}

resource "google_project_iam_member" "auditors" {
  project = "shop"
  role    = "roles/viewer"
  member  = "group:auditors@example.com"
}
