variable "enabled" {
  type = bool
}

resource "aws_wafv2_web_acl" "edge" {
  count = var.enabled ? 1 : 0

  name  = "edge"
  scope = "CLOUDFRONT"

  default_action {
    allow {}
  }

  visibility_config {
    cloudwatch_metrics_enabled = false
    metric_name                = "edge"
    sampled_requests_enabled   = false
  }
}

locals {
  acl = aws_wafv2_web_acl.edge[0].id
}

resource "aws_cloudfront_distribution" "conditional" {
  enabled    = true
  web_acl_id = var.enabled ? aws_wafv2_web_acl.edge[0].id : null

  origin {
    origin_id   = "site"
    domain_name = "site.s3.amazonaws.com"
  }

  default_cache_behavior {
    target_origin_id       = "site"
    allowed_methods        = ["GET", "HEAD"]
    cached_methods         = ["GET", "HEAD"]
    viewer_protocol_policy = "https-only"
  }

  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }

  viewer_certificate {
    cloudfront_default_certificate = true
  }
}

resource "aws_cloudfront_distribution" "splat" {
  enabled    = true
  web_acl_id = one(aws_wafv2_web_acl.edge[*].id)

  origin {
    origin_id   = "site"
    domain_name = "site.s3.amazonaws.com"
  }

  default_cache_behavior {
    target_origin_id       = "site"
    allowed_methods        = ["GET", "HEAD"]
    cached_methods         = ["GET", "HEAD"]
    viewer_protocol_policy = "https-only"
  }

  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }

  viewer_certificate {
    cloudfront_default_certificate = true
  }
}

resource "aws_cloudfront_distribution" "through_a_local" {
  enabled    = true
  web_acl_id = local.acl

  origin {
    origin_id   = "site"
    domain_name = "site.s3.amazonaws.com"
  }

  default_cache_behavior {
    target_origin_id       = "site"
    allowed_methods        = ["GET", "HEAD"]
    cached_methods         = ["GET", "HEAD"]
    viewer_protocol_policy = "https-only"
  }

  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }

  viewer_certificate {
    cloudfront_default_certificate = true
  }
}
