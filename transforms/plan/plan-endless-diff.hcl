rule "plan-endless-diff" {
  summary  = "A plan made right after an apply still has a change"
  resource = "*"
  check    = true
  effect   = "none"

  explanation = <<-EOT
    One plan cannot tell an endless diff from an edit. With `--after-apply` you say that there was
    no edit, and each change is then reported with its argument and the kind of difference. A
    change that only follows from another is left out.

    Where another rule has a fix for the argument, its finding takes this one's place. Otherwise
    the fix is the first of these that fits:

    1. The spelling that is read back: letter case, order, JSON layout, white space, a trailing
       slash or dot, or the notation of a number or a duration. A literal is edited, and a reference
       goes through a function such as `lower`.
    2. The value that the server fills in is written, unless it is another resource's ID.
    3. What the server drops is removed.
    4. The path goes into `ignore_changes`.
  EOT

  evidence = ["https://developer.hashicorp.com/terraform/internals/json-format"]
}
