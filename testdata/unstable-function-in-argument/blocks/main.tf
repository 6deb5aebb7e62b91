variable "enabled" {
  type = bool
}

resource "azurerm_consumption_budget_subscription" "single" {
  name            = "single"
  subscription_id = "/subscriptions/00000000-0000-0000-0000-000000000000"
  amount          = 100

  time_period {
    start_date = formatdate("YYYY-MM-01'T'00:00:00Z", timestamp())
  }

  notification {
    operator       = "EqualTo"
    threshold      = 90
    contact_emails = ["ops@example.com"]
  }
}

resource "aws_instance" "dynamic_single" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.micro"

  dynamic "root_block_device" {
    for_each = var.enabled ? [1] : []

    content {
      tags = { Created = timestamp() }
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "second_of_a_list" {
  bucket = "logs"

  rule {
    id     = "fixed"
    status = "Enabled"

    filter {
      prefix = "a/"
    }
  }

  rule {
    id     = uuid()
    status = "Enabled"

    filter {
      prefix = "b/"
    }
  }
}
