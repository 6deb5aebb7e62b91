resource "google_project_iam_binding" "key" {
  project = "shop"
  role    = "roles/viewer"
  members = ["group:sql@example.com"]
}
