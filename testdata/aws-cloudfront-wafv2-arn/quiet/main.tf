data "aws_wafv2_web_acl" "shared" {
  name  = "shared"
  scope = "CLOUDFRONT"
}

data "aws_waf_web_acl" "classic" {
  name = "classic"
}

resource "aws_cloudfront_distribution" "arn" {
  enabled    = true
  web_acl_id = data.aws_wafv2_web_acl.shared.arn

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

resource "aws_cloudfront_distribution" "classic" {
  enabled    = true
  web_acl_id = data.aws_waf_web_acl.classic.id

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

resource "aws_cloudfront_distribution" "arn_built_from_the_id" {
  enabled    = true
  web_acl_id = "arn:aws:wafv2:us-east-1:123456789012:global/webacl/shared/${data.aws_wafv2_web_acl.shared.id}"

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
