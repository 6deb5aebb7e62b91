resource "aws_s3_bucket" "encrypted" {}

resource "aws_s3_bucket_server_side_encryption_configuration" "encrypted" {
  bucket = aws_s3_bucket.encrypted.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "aws:kms"
    }
  }
}

resource "aws_s3_object" "own_setting" {
  bucket = "assets"
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")

  server_side_encryption = "aws:kms"
}

resource "aws_s3_object" "bucket_default" {
  bucket = aws_s3_bucket.encrypted.id
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")
}

resource "aws_s3_object" "both_hashes" {
  bucket      = aws_s3_bucket.encrypted.bucket
  key         = "index.html"
  source      = "${path.module}/index.html"
  etag        = filemd5("${path.module}/index.html")
  source_hash = filemd5("${path.module}/index.html")
}

resource "aws_s3_bucket" "inline" {
  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default {
        sse_algorithm = "aws:kms"
      }
    }
  }
}

resource "aws_s3_object" "inline_bucket_default" {
  bucket = aws_s3_bucket.inline.id
  key    = "index.html"
  source = "${path.module}/index.html"
  etag   = filemd5("${path.module}/index.html")
}
