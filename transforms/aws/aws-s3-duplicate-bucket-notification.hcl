rule "aws-s3-duplicate-bucket-notification" {
  summary  = "Two notification resources on one bucket erase each other"
  advice   = "put all targets in one resource, and remove the others from the state without destroying them"
  resource = "aws_s3_bucket_notification"
  check    = true

  explanation = <<-EOT
    S3 keeps one notification configuration per bucket, and each resource writes all of it. The last
    writer wins and the other events stop. The same goes for one resource that repeats with the same
    bucket.

    There is no fix: after a merge, destroying the spare resource would clear the whole configuration.
    Resources under different provider aliases or different conditions are left.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/23951",
    "https://github.com/hashicorp/terraform-provider-aws/issues/271",
  ]
}
