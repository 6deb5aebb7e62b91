rule "aws-cloudfront-wafv2-arn" {
  summary  = "CloudFront is given a WAFv2 web ACL's id, and needs its ARN"
  message  = "CloudFront takes a WAFv2 web ACL by its ARN, so the apply fails"
  advice   = "use the web ACL's `.arn`"
  resource = "aws_cloudfront_distribution"
  safety   = "safe"
  effect   = "update"

  swap {
    name = "web_acl_id"
    from = ["aws_wafv2_web_acl.id", "data.aws_wafv2_web_acl.id"]
    to   = "arn"
  }

  explanation = <<-EOT
    Despite its name, `web_acl_id` takes the ARN of a WAFv2 web ACL, and the API rejects the id. The fix
    uses `.arn`. A classic `aws_waf_web_acl` does go by its id, and is left.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/13902",
    "https://github.com/hashicorp/terraform-provider-aws/issues/15472",
  ]
}
