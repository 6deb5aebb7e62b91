resource "aws_acm_certificate" "only_validated" {
  domain_name       = "example.com"
  validation_method = "DNS"
}

resource "aws_acm_certificate_validation" "only_validated" {
  certificate_arn = aws_acm_certificate.only_validated.arn
}

resource "aws_acm_certificate" "decided" {
  domain_name       = "example.org"
  validation_method = "DNS"

  lifecycle {
    create_before_destroy = false
  }
}

resource "aws_acm_certificate" "inherits" {
  domain_name       = "example.net"
  validation_method = "DNS"
}

# The flag spreads to everything that this resource depends on.
resource "aws_api_gateway_domain_name" "site" {
  domain_name              = "example.net"
  regional_certificate_arn = aws_acm_certificate.inherits.arn

  lifecycle {
    create_before_destroy = true
  }
}

data "aws_acm_certificate" "shared" {
  domain = "example.com"
}

output "certificates" {
  value = [aws_acm_certificate.decided.arn, data.aws_acm_certificate.shared.arn]
}

output "records" {
  value = aws_acm_certificate.only_validated.domain_validation_options
}

resource "aws_acm_certificate" "never_replaced" {
  domain_name       = "www.example.com"
  validation_method = "DNS"

  lifecycle {
    prevent_destroy = true
  }
}

output "never_replaced" {
  value = aws_acm_certificate.never_replaced.arn
}
