variable "prefix" {
  type = string
}

data "archive_file" "code" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/code.zip"
}

data "archive_file" "each" {
  for_each = toset(["a", "b"])

  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/each.zip"
}

resource "google_storage_bucket_object" "second_generation" {
  name   = "second_generation.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions2_function" "second_generation" {
  name     = "second-generation"
  location = "europe-west1"

  build_config {
    runtime = "python312"

    source {
      storage_source {
        bucket = "shop-code"
        object = google_storage_bucket_object.second_generation.name
      }
    }
  }
}

resource "google_storage_bucket_object" "template" {
  name   = "${var.prefix}/code.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "template" {
  name                  = "template"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.template.name
}

resource "google_storage_bucket_object" "no_extension" {
  name   = "v.next/code"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "no_extension" {
  name                  = "no-extension"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.no_extension.name
}

resource "google_storage_bucket_object" "repeated" {
  for_each = toset(["a", "b"])

  name   = "${each.key}.zip"
  bucket = "shop-code"
  source = data.archive_file.each[each.key].output_path
}

resource "google_cloudfunctions_function" "repeated" {
  for_each = toset(["a", "b"])

  name                  = "repeated"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.repeated[each.key].name
}
