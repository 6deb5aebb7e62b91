variable "release" {
  type = string
}

variable "object_name" {
  type = string
}

data "archive_file" "code" {
  type        = "zip"
  source_dir  = "${path.module}/src"
  output_path = "${path.module}/code.zip"
}

resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make code.zip"
  }
}

resource "google_storage_bucket_object" "hashed" {
  name   = "code-${data.archive_file.code.output_md5}.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "hashed" {
  name                  = "hashed"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.hashed.name
}

resource "google_storage_bucket_object" "versioned" {
  name   = "code-${var.release}.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "versioned" {
  name                  = "versioned"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.versioned.name
}

resource "google_storage_bucket_object" "literal_version" {
  name   = "code-1.4.2.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "literal_version" {
  name                  = "literal-version"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.literal_version.name
}

resource "google_storage_bucket_object" "caller_names_it" {
  name   = var.object_name
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "caller_names_it" {
  name                  = "caller-names-it"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.caller_names_it.name
}

resource "google_storage_bucket_object" "generation" {
  name   = "generation.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions2_function" "generation" {
  name     = "generation"
  location = "europe-west1"

  build_config {
    runtime = "python312"

    source {
      storage_source {
        bucket     = "shop-code"
        object     = google_storage_bucket_object.generation.name
        generation = google_storage_bucket_object.generation.generation
      }
    }
  }
}

resource "google_storage_bucket_object" "triggered" {
  name   = "triggered.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "triggered" {
  name                  = "triggered"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.triggered.name

  lifecycle {
    replace_triggered_by = [google_storage_bucket_object.triggered]
  }
}

resource "google_storage_bucket_object" "hash_in_label" {
  name   = "hash_in_label.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "hash_in_label" {
  name                  = "hash-in-label"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.hash_in_label.name
  labels                = { code = data.archive_file.code.output_md5 }
}

resource "google_storage_bucket_object" "deployed_elsewhere" {
  name   = "deployed_elsewhere.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "deployed_elsewhere" {
  name                  = "deployed-elsewhere"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.deployed_elsewhere.name

  lifecycle {
    ignore_changes = [source_archive_object]
  }
}

resource "google_storage_bucket_object" "shared" {
  name   = "shared.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}

resource "google_cloudfunctions_function" "shared" {
  name                  = "shared"
  runtime               = "python312"
  trigger_http          = true
  source_archive_bucket = "shop-code"
  source_archive_object = google_storage_bucket_object.shared.name
}

output "shared_link" {
  value = google_storage_bucket_object.shared.media_link
}

resource "google_storage_bucket_object" "no_function" {
  name   = "data.zip"
  bucket = "shop-code"
  source = data.archive_file.code.output_path
}
