rule "plan-drift" {
  summary  = "The plan undoes a change that was made outside Terraform"
  resource = "*"
  check    = true
  effect   = "none"

  explanation = <<-EOT
    The refresh found another value than the last apply left, and the plan puts the old one back.
    That may be just what is wanted, so there is a fix only with `--drift` or in `--interactive`.

    `--drift adopt` writes the value that was found where the literal lives: in the block, a local,
    a map or a caller's argument. It does so only when nothing else would change. It never replaces
    a reference, edits a variable's default, writes a secret or adopts nested blocks.

    `--drift ignore` adds the narrowest path to `ignore_changes`, such as one tag. Every instance of
    the block must have drifted there.

    A value that was also edited in the source, and an object that was deleted outside, are left alone.
  EOT

  evidence = ["https://github.com/hashicorp/terraform/issues/33366"]
}
