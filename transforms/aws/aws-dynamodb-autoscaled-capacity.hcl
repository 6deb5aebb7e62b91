rule "aws-dynamodb-autoscaled-capacity" {
  summary   = "Each apply resets a table's autoscaled capacity"
  resource  = "aws_dynamodb_table"
  when      = [!surely(value(self.billing_mode) == "PAY_PER_REQUEST")]
  safety    = "safe"
  safe_when = [value(self.billing_mode, "PROVISIONED") == "PROVISIONED"]
  risk      = "the module does not show that the table's capacity is always provisioned"

  case {
    message = "`${other}` scales this table, and each apply resets its read capacity"
    effect  = "none"
    check   = true

    referenced_by "aws_appautoscaling_target" {
      via = "resource_id"
      when = [
        value(other.scalable_dimension) == "dynamodb:table:ReadCapacityUnits",
        matches(text(other.resource_id), "(^|/)\\$\\{\\}$"),
        !surely(written(other.min_capacity) && same(other.min_capacity, other.max_capacity)),
      ]
    }
  }

  case {
    message = "`${other}` scales this table, and each apply resets its write capacity"
    effect  = "none"
    check   = true

    referenced_by "aws_appautoscaling_target" {
      via = "resource_id"
      when = [
        value(other.scalable_dimension) == "dynamodb:table:WriteCapacityUnits",
        matches(text(other.resource_id), "(^|/)\\$\\{\\}$"),
        !surely(written(other.min_capacity) && same(other.min_capacity, other.max_capacity)),
      ]
    }
  }

  case {
    when    = [written(self.global_secondary_index), !ignored(self.global_secondary_index)]
    at      = "global_secondary_index"
    message = "`${other}` scales an index of this table, and each apply resets its capacity"
    advice  = "bill the table per request, or ignore all of `global_secondary_index` and change indexes outside Terraform"

    referenced_by "aws_appautoscaling_target" {
      via = "resource_id"
      when = [
        matches(text(other.scalable_dimension), "^dynamodb:index:"),
        surely(value(other.count, 1) > 0 && value(other.lifecycle.enabled, true)),
        !surely(written(other.min_capacity) && same(other.min_capacity, other.max_capacity)),
        !surely(
          value(other.suspended_state.dynamic_scaling_in_suspended, false) &&
          value(other.suspended_state.dynamic_scaling_out_suspended, false) &&
          value(other.suspended_state.scheduled_scaling_suspended, false)
        ),
        surely(!written(other.for_each) || length(other.for_each) > 0),
      ]
    }
  }

  explanation = <<-EOT
    Application Auto Scaling changes the provisioned capacity, and Terraform changes it back, which
    throttles a busy table.

    The fix ignores `read_capacity` or `write_capacity`, whichever is scaled. It is unsafe when the
    capacity is written, as it nearly always is. A scaled index has no fix: indexes are a set, so
    `ignore_changes` cannot name one field of one index.

    It leaves on-demand tables, targets that are suspended or of a fixed size, and index targets that
    may not exist.
  EOT

  evidence = [
    "https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/14",
    "https://github.com/airbnb/streamalert/pull/555",
    "https://github.com/cloudposse/terraform-aws-dynamodb/issues/33",
  ]
}
