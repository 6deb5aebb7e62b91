variable "queues" {
  type = map(string)
}

variable "arns" {
  type = list(string)
}

resource "aws_s3_bucket_notification" "for_each" {
  for_each = var.queues

  bucket = "uploads"

  queue {
    queue_arn = each.value
    events    = ["s3:ObjectCreated:*"]
  }
}

resource "aws_s3_bucket_notification" "count" {
  count = length(var.arns)

  bucket = "logs"

  queue {
    queue_arn = var.arns[count.index]
    events    = ["s3:ObjectCreated:*"]
  }
}
