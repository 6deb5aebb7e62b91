rule "helm-set-unescaped-annotation-key" {
  summary  = "Helm splits an annotation or label key at its unescaped dots"
  resource = "helm_release"
  check    = true
  safety   = "unsafe"
  risk     = "the release is upgraded, and a dot may have been meant as nesting"
  effect   = "update"

  writes = ["set", "set_sensitive", "set_list"]

  explanation = <<-EOT
    Each dot in the `name` of a `set` starts a nested map. `podAnnotations.prometheus.io/scrape`
    therefore sets `io/scrape` inside `prometheus`, and the chart fails to render or the annotation
    is missing.

    The fix escapes the dots of a `domain/name` key that follows a segment ending in `annotations`,
    `labels` or `nodeSelector`. It covers `set`, `set_sensitive`, `set_list` and `set_wo`, as blocks
    or as lists.

    With `type = "literal"` the name is never split, and an escape would stay in it. There is no fix
    when the type is, or may be, that one.

    It leaves alone keys without a slash, and domains in which only some dots are escaped, because
    both may be real nesting.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-helm/issues/64",
    "https://github.com/hashicorp/terraform-provider-helm/issues/1446",
  ]
}
