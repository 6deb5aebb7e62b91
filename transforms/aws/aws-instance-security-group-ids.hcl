rule "aws-instance-security-group-ids" {
  summary  = "Group ids in `security_groups` replace the instance on every apply"
  message  = "`security_groups` holds group names, so ids here never match what AWS reports and every apply replaces the instance"
  advice   = "rename the argument to `vpc_security_group_ids`"
  resource = ["aws_instance", "aws_spot_instance_request"]
  effect   = "none"

  when = [
    surely(!set(self.vpc_security_group_ids)),
    !(ignored(self.security_groups) && ignored(self.vpc_security_group_ids)),
  ]

  rename {
    name       = "security_groups"
    to         = "vpc_security_group_ids"
    both_valid = true
  }

  case {
    when   = [refers(self.security_groups, "aws_security_group.id", "aws_default_security_group.id", "data.aws_security_group.id", "data.aws_security_groups.ids", "text:sg-*")]
    safety = "safe"
  }

  # AWS takes no group names together with a subnet, so whatever works here is an id.
  case {
    when = [
      set(self.subnet_id),
      refers(self.security_groups, "var.*", "module.*", "data.terraform_remote_state.*", "aws_security_group.id", "data.aws_security_group.id", "text:sg-*"),
      mentions(self.security_groups, "var.*", "module.*", "data.terraform_remote_state.*"),
    ]
    risk = "the module does not show that every value is a group id"
  }

  explanation = <<-EOT
    AWS launches the instance with the ids, but the provider reads them back into
    `vpc_security_group_ids`. `security_groups` then differs, and it forces replacement.

    The fix renames the argument. It leaves group names, which are valid in a default VPC, and
    values from outside the module unless the instance also sets `subnet_id`.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/9295",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23693",
    "https://github.com/hashicorp/terraform/issues/7221",
  ]
}
