resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make built.zip"
  }
}

resource "google_storage_bucket_object" "committed" {
  name   = "committed.zip"
  bucket = "shop-code"
  source = "${path.module}/main.py"
}

resource "google_cloudfunctions_function" "committed" {
  name                  = "committed"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.committed.name
}

resource "google_storage_bucket_object" "built" {
  name       = "built.zip"
  bucket     = "shop-code"
  source     = "${path.module}/built.zip"
  depends_on = [terraform_data.build]
}

resource "google_cloudfunctions_function" "built" {
  name                  = "built"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.built.name
}
