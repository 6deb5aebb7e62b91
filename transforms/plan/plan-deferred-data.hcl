rule "plan-deferred-data" {
  summary  = "`depends_on` defers a data source, and its unknown result replaces a resource"
  resource = "*"
  check    = true

  explanation = <<-EOT
    A data source is read during the apply when anything in its `depends_on`, or in that of a
    module call around it, has a change. Its result is then unknown, and an argument that cannot be
    updated replaces its resource, even if the value turns out the same.

    The finding names the chain. It has no fix, because only you know what the order was for.
  EOT

  evidence = ["https://github.com/hashicorp/terraform/issues/26383"]
}
