data "archive_file" "code" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/code.zip"
}

resource "google_storage_bucket_object" "orders" {
  name   = "orders.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "orders" {
  name                  = "orders"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = "orders.zip"
}

resource "google_cloudfunctions2_function" "refunds" {
  name     = "refunds"
  location = "europe-west1"

  build_config {
    runtime = "python312"

    source {
      storage_source {
        bucket = "shop-code"
        object = "orders.zip"
      }
    }
  }
}
