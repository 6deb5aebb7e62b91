locals {
  exported_arn = one(aws_acm_certificate.exported[*].arn)
}

resource "aws_acm_certificate" "validated" {
  domain_name       = "example.com"
  validation_method = "DNS"

  lifecycle {
    ignore_changes = [tags]
  }
}

resource "aws_acm_certificate_validation" "validated" {
  certificate_arn = aws_acm_certificate.validated.arn
}

resource "aws_api_gateway_domain_name" "site" {
  domain_name              = "example.com"
  regional_certificate_arn = aws_acm_certificate_validation.validated.certificate_arn
}

resource "aws_acm_certificate" "exported" {
  count = 1

  domain_name       = "example.org"
  validation_method = "DNS"
}

output "certificate_arn" {
  value = local.exported_arn
}
