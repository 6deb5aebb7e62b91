variable "prefixes" {
  type = list(string)
}

variable "key" {
  type = string
}

resource "aws_autoscaling_group" "set_block" {
  min_size             = 1
  max_size             = 2
  launch_configuration = "web"

  tag {
    key                 = "Created"
    value               = timestamp()
    propagate_at_launch = true
  }
}

resource "aws_instance" "document" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t3.micro"
  user_data     = "echo ${timestamp()} > /etc/born"
}

resource "aws_s3_object" "encoded_document" {
  bucket  = "site"
  key     = "build.json"
  content = jsonencode({ version = 3, built = timestamp() })
}

resource "aws_s3_bucket_lifecycle_configuration" "dynamic_list" {
  bucket = "logs"

  dynamic "rule" {
    for_each = var.prefixes

    content {
      id     = uuid()
      status = "Enabled"

      filter {
        prefix = rule.value
      }
    }
  }
}

resource "aws_vpc" "computed_key" {
  cidr_block = "10.0.0.0/16"
  tags       = { (var.key) = timestamp() }
}

resource "azurerm_key_vault_secret" "rolling_expiry" {
  name            = "token"
  value           = "s3cret"
  key_vault_id    = var.key
  expiration_date = timeadd(timestamp(), "720h")
}
