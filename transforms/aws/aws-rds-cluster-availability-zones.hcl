rule "aws-rds-cluster-availability-zones" {
  summary  = "Fewer than three zones replace the RDS cluster on every apply"
  message  = "RDS pads this list to three zones, so the next apply replaces the cluster"
  resource = "aws_rds_cluster"
  when     = [contains([1, 2], length(self.availability_zones))]
  risk     = "a deliberate change of zones then has no effect"

  ignore_changes { names = [availability_zones] }

  explanation = <<-EOT
    The argument places the cluster's storage, which always spans three zones. RDS adds the missing
    ones, and the difference forces replacement.

    The fix ignores `availability_zones`. It leaves lists of three, and lists whose length neither
    the module nor a variable's default shows.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/8558",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29149",
    "https://github.com/hashicorp/terraform-provider-aws/issues/31558",
  ]
}
