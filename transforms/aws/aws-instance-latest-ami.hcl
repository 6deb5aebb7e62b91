rule "aws-instance-latest-ami" {
  summary  = "A newly published image replaces the instance"
  message  = "`${other}` finds the most recent image, so a new release replaces this instance during some unrelated apply"
  resource = "aws_instance"
  when     = [!value(self.lifecycle.create_before_destroy, false), !written(self.lifecycle.replace_triggered_by)]
  risk     = "a deliberate change of image then needs `apply -replace`"

  refers_to "data.aws_ami" {
    via       = "ami"
    attribute = ["id", "image_id"]
    when = [
      value(other.most_recent, false) == true,
      !maybe(has(other.filter.name, "image-id")),
      # Image names are unique, so a name without a wildcard picks one image.
      !maybe(has(other.filter.name, "name")) || matches(source(other.filter), "[*?]"),
    ]
  }

  ignore_changes { names = [ami] }

  explanation = <<-EOT
    The lookup runs on every plan, and `ami` forces replacement. The instance and its root volume
    are destroyed on the day that the image's owner publishes a new one.

    The fix ignores `ami`, so that only new instances take the latest image. It leaves lookups that
    are pinned to one image, launch templates, and instances with `create_before_destroy` or
    `replace_triggered_by`, which are probably meant to roll.
  EOT

  evidence = [
    "https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/325",
    "https://github.com/cloudposse/terraform-aws-ec2-bastion-server/issues/68",
  ]
}
