rule "plan-move" {
  summary   = "An object whose address changed is destroyed and created again"
  resource  = "*"
  check     = true
  safety    = "safe"
  effect    = "none"
  terraform = ">= 1.1"

  explanation = <<-EOT
    Terraform knows an object by its address. After a rename, a move into a module or a change from
    `count` to `for_each`, the plan deletes it and creates its twin.

    The fix writes the fewest `moved` blocks: one for a renamed module, and one inside a module
    for all its instances. They go last in the file, or in a file that holds only `moved` blocks.

    It is safe when one old object fits the new one, no other does, and all known arguments agree.
    It is unsafe when the two share a name and differ in another argument, when a chosen name is
    no longer set, when the new one refers to something that is really new, when no argument could
    tell it from another object, or when another configuration of the provider may have made the
    old one. The plan does not say which arguments force a replacement, so an edit counts as one.
    With several candidates, the finding lists them and has no fix.
  EOT

  evidence = ["https://github.com/hashicorp/terraform/issues/27348"]
}
