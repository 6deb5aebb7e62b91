resource "aws_s3_bucket" "uploads" {
  bucket_prefix = "uploads"
}

resource "aws_s3_bucket_notification" "thumbnails" {
  bucket = aws_s3_bucket.uploads.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:thumbnails"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "scans" {
  bucket = aws_s3_bucket.uploads.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:scans"
    events    = ["s3:ObjectCreated:*"]
  }
}
