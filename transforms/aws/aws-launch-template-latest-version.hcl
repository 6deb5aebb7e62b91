rule "aws-launch-template-latest-version" {
  summary = "`$Latest` or `$Default` hides a launch template's version from Terraform"
  advice  = "set `version` to the template's `latest_version` or `default_version`"
  when    = [!ignored(self.version)]
  check   = true
  risk    = "this and every later change to the template can roll the instances"
  effect  = "update"

  case {
    resource = "aws_eks_node_group"
    inside   = "launch_template"
    message  = "EKS reports the version as a number, so every plan updates this node group"
  }

  case {
    resource = "aws_autoscaling_group"
    inside   = "launch_template"
    when     = [set(resource.instance_refresh)]
    message  = "this version never changes, so a new template never starts the `instance_refresh`"
  }

  case {
    resource = "aws_autoscaling_group"
    inside   = "mixed_instances_policy.launch_template.launch_template_specification"
    when     = [set(resource.instance_refresh)]
    message  = "this version never changes, so a new template never starts the `instance_refresh`"
  }

  writes = ["launch_template.version", "mixed_instances_policy.launch_template"]

  explanation = <<-EOT
    EKS turns `$Latest` and `$Default` into a number, so a node group's diff never clears. An Auto
    Scaling group keeps the word, so it has no diff when the template changes, and no refresh starts.

    The fix refers to the template's `latest_version` or `default_version`. It leaves Auto Scaling
    groups without `instance_refresh`, and templates that are managed elsewhere.
  EOT

  evidence = [
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446",
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2087",
  ]
}
