rule "aws-instance-eip-public-ip" {
  summary  = "An Elastic IP replaces an instance that declines a public address"
  message  = "once `${other}` attaches its address this reads back as `true`, so every apply replaces the instance"
  resource = "aws_instance"
  when     = [value(self.associate_public_ip_address) == false]
  risk     = "a deliberate change of this argument then reaches only new instances"

  ignore_changes { names = [associate_public_ip_address] }

  case {
    referenced_by "aws_eip" { via = "instance" }
  }

  case {
    referenced_by "aws_eip_association" { via = "instance_id" }
  }

  explanation = <<-EOT
    The provider reads `associate_public_ip_address` as whether the instance has any public address,
    and the argument forces replacement.

    The fix ignores the argument. Deleting it instead could give new instances a public address
    from their subnet. Instances that do not set it, or have no Elastic IP, are left alone.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/37318",
    "https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/19",
  ]
}
