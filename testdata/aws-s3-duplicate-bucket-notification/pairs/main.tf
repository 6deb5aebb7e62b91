variable "enabled" {
  type = bool
}

variable "queues" {
  type = map(string)
}

locals {
  bucket = aws_s3_bucket.uploads.bucket
}

resource "aws_s3_bucket" "uploads" {
  bucket_prefix = "uploads"
}

resource "aws_s3_bucket_notification" "by_id" {
  bucket = aws_s3_bucket.uploads.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:by_id"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "by_name_when_on" {
  count = var.enabled ? 1 : 0

  bucket = local.bucket

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:by_name_when_on"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "same_switch_a" {
  count = var.enabled ? 1 : 0

  bucket = "logs"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:same_switch_a"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "same_switch_b" {
  count = var.enabled ? 1 : 0

  bucket = "logs"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:same_switch_b"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "same_loop_a" {
  for_each = var.queues

  bucket = each.key

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:same_loop_a"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "same_loop_b" {
  for_each = var.queues

  bucket = each.key

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:same_loop_b"
    events    = ["s3:ObjectCreated:*"]
  }
}
