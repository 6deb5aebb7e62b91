rule "plan-shifted-list" {
  summary   = "A list under `count` has shifted, so its objects are rewritten or replaced"
  resource  = "*"
  check     = true
  effect    = "none"
  terraform = ">= 1.1"
  risk      = "the plan is the only sign of which item each index held"

  explanation = <<-EOT
    Under `count`, an object belongs to an index. When an item is removed, inserted or moved, each
    later index gets its neighbour's values. `moved` cannot shift indexes that still exist.

    The fix turns `count = length(LIST)` into `for_each`, in each changed resource and call that
    counts that list, and moves every old index to its item's key. Items are strings, or objects
    with a distinct string such as `name`. Uses follow, and lists of instances keep their order.
    An object whose item is gone is still destroyed, and the finding says which.

    There is no fix when `count.index` is used for anything else, such as a number in a name or a
    second list, when the module has other instances, or when `-target` left a part out.
  EOT

  evidence = ["https://github.com/hashicorp/terraform/issues/14275"]
}
