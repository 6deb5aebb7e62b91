resource "aws_s3_bucket" "encrypted" {}

resource "aws_s3_bucket_server_side_encryption_configuration" "encrypted" {
  bucket = aws_s3_bucket.encrypted.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "aws:kms"
    }
  }
}

resource "aws_s3_bucket" "plain" {}

resource "aws_s3_bucket_server_side_encryption_configuration" "plain" {
  bucket = aws_s3_bucket.plain.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "AES256"
    }
  }
}

resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make"
  }
}

resource "aws_s3_object" "content" {
  bucket  = "assets"
  key     = "index.html"
  content = "Hello"
}

resource "aws_s3_object" "folder" {
  bucket = "assets"
  key    = "uploads/"
  source = "/dev/null"
}

resource "aws_s3_object" "hash_in_key" {
  bucket = "assets"
  key    = "index-${filemd5("${path.module}/index.html")}.html"
  source = "${path.module}/index.html"
}

resource "aws_s3_object" "built_during_apply" {
  bucket = "assets"
  key    = "index.html"
  source = "build.html"

  depends_on = [terraform_data.build]
}

resource "aws_s3_object" "source_hash" {
  bucket      = aws_s3_bucket.encrypted.id
  key         = "index.html"
  source      = "${path.module}/index.html"
  source_hash = filemd5("${path.module}/index.html")
}

resource "aws_s3_object" "etag_without_kms" {
  bucket = aws_s3_bucket.plain.id
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")
}

resource "aws_s3_object" "overrides_the_default" {
  bucket = aws_s3_bucket.encrypted.id
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")

  server_side_encryption = "AES256"
}

resource "aws_s3_object" "etag_ignored" {
  bucket = aws_s3_bucket.encrypted.id
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")

  lifecycle {
    ignore_changes = [etag]
  }
}
