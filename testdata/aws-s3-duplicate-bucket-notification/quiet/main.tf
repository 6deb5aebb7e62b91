variable "enabled" {
  type = bool
}

variable "queues" {
  type = map(string)
}

variable "topics" {
  type = map(string)
}

variable "arns" {
  type = list(string)
}

resource "aws_s3_bucket" "one" {
  bucket_prefix = "one"
}

resource "aws_s3_bucket" "two" {
  bucket_prefix = "two"
}

resource "aws_s3_bucket_notification" "one" {
  bucket = aws_s3_bucket.one.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:one"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "two" {
  bucket = aws_s3_bucket.two.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:two"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket" "pair" {
  count = 2

  bucket_prefix = "pair"
}

resource "aws_s3_bucket_notification" "first" {
  bucket = aws_s3_bucket.pair[0].id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:first"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "second" {
  bucket = aws_s3_bucket.pair[1].id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:second"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "when_on" {
  count = var.enabled ? 1 : 0

  bucket = "logs"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:when_on"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "when_off" {
  count = var.enabled ? 0 : 1

  bucket = "logs"

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:when_off"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "never" {
  count = 0

  bucket = aws_s3_bucket.one.id

  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:never"
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "per_queue" {
  for_each = var.queues

  bucket = each.key

  queue {
    queue_arn = each.value
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "per_topic" {
  for_each = var.topics

  bucket = each.key

  queue {
    queue_arn = each.value
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "at_most_one" {
  count = length(var.arns) > 0 ? 1 : 0

  bucket = "audit"

  queue {
    queue_arn = var.arns[count.index]
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "one_key_at_most" {
  for_each = var.enabled ? { main = var.arns[0] } : {}

  bucket = "backups"

  queue {
    queue_arn = each.value
    events    = ["s3:ObjectCreated:*"]
  }
}
