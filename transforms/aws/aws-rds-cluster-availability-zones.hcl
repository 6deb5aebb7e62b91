rule "aws-rds-cluster-availability-zones" {
  summary  = "Fewer than three zones replace the RDS cluster on every apply"
  resource = "aws_rds_cluster"
  risk     = "a deliberate change of zones then has no effect"

  ignore_changes { names = [availability_zones] }

  case {
    message = "RDS pads this list to three zones, so the next apply replaces the cluster"
    when    = [contains([1, 2], length(self.availability_zones))]
  }

  # The module itself chooses how many zones to take.
  case {
    message = "RDS pads this list to three zones, so whenever it has fewer, the next apply replaces the cluster"

    when = [
      maybe(contains([1, 2], length(self.availability_zones))),
      calls(self.availability_zones, "slice", "chunklist") || surely(length(self.availability_zones) >= 0),
    ]
  }

  explanation = <<-EOT
    The argument places the cluster's storage, which always spans three zones. RDS adds the missing
    ones, and the difference forces replacement.

    The fix ignores `availability_zones`. It also covers a list that a condition or a `slice` may
    make that short. It leaves lists of three, and a list that is wholly up to the caller.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/8558",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29149",
    "https://github.com/hashicorp/terraform-provider-aws/issues/31558",
  ]
}
