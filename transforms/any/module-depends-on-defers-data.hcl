rule "module-depends-on-defers-data" {
  summary = "`depends_on` on a module call defers its data sources, which replaces what uses them"
  when    = [mentions(self.depends_on, "module.*", "*_*.*") && !surely(refers(self.depends_on, "data.*"))]
  at      = "depends_on"
  advice  = "remove `depends_on`, and pass the module a value from what it must wait for"

  block_words = ["depends_on"]

  case {
    module = ".*"
    check  = true
  }

  case {
    module  = ["terraform-aws-modules/eks/aws", "terraform-aws-modules/eks/aws//modules/eks-managed-node-group"]
    message = "any change to what `depends_on` lists defers this module's data sources, which replaces its IAM policy attachments and can leave the role without them"
    when    = [!set(self.partition), value(self.create_iam_role, true) == true]
  }

  explanation = <<-EOT
    `depends_on` on a module call applies to every data source inside it. Whenever something in the
    list has a pending change, even to a tag, those are read during the apply. Their results are
    unknown in the plan, so each resource that takes one in an argument that cannot be updated is
    replaced, although the value turns out the same.

    For a local module, the rule looks for such an argument, as `vpc_id`, `location` or `policy_arn`,
    on a resource that exists at the module's defaults. It does not look into the module's own
    calls. Of remote modules it knows only the EKS module. There is no fix, because only you know
    what the order was for. `plan-deferred-data` finds the same in a plan, for any module.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform/issues/26383",
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2945",
    "https://github.com/mattermost/mattermost-cloud-monitoring/pull/890",
  ]
}
