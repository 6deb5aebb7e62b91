rule "unstable-function-in-argument" {
  summary = "`timestamp()`, `uuid()` or `bcrypt()` changes an argument on every plan"
  words   = ["timestamp", "uuid", "bcrypt"]
  check   = true

  case {
    resource  = "*"
    terraform = ">= 0.14"
    safety    = "unsafe"
    risk      = "the value stops changing, and something may rely on that"
    effect    = "none"
  }

  case {
    module = "*"
  }

  case {
    provider_block = "aws"
    inside         = "default_tags"
  }

  explanation = <<-EOT
    These functions give a new result on each run. An argument that holds one, directly or through
    locals, is updated on every apply, or its resource is replaced. In `default_tags` the apply can
    fail with "inconsistent final plan".

    The fix ignores the narrowest path, such as `tags["Created"]`, which keeps the value that is
    deployed. `bcrypt(random_password.x.result)` becomes `random_password.x.bcrypt_hash`, on random
    3.4.3 and later.

    There is no fix for module arguments, default tags, set blocks, expiry dates, documents such as
    `user_data`, a map or block whose shape tfmend does not know, or a resource that a data source
    depends on, since its change is what keeps that read out of the plan.

    Values that are meant to change are left: triggers, keepers, content hashes, provisioners, API
    Gateway deployments, Helm values, pod annotations, and names with a word such as "last",
    "updated", "force" or "deploy". So are the names of local files, of ARM deployments and of images
    taken from an instance, a virtual desktop's registration token, and a call that is only a
    fallback or is behind a switch.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/16725",
    "https://github.com/hashicorp/terraform-provider-aws/issues/22301",
    "https://github.com/hashicorp/terraform-provider-aws/issues/43448",
    "https://github.com/hashicorp/terraform-provider-random/blob/main/CHANGELOG.md",
  ]
}
