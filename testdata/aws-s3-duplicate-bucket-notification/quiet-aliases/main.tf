provider "aws" {
  alias  = "china"
  region = "cn-north-1"
}

resource "aws_s3_bucket_notification" "here" {
  bucket = "uploads"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:here"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "there" {
  provider = aws.china

  bucket = "uploads"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:there"
    events    = ["s3:ObjectCreated:*"]
  }
}
