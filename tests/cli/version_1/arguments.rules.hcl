rule "team-arguments" {
  summary     = "A disk is too small"
  explanation = <<-EOT
    Small disks fill up.
  EOT
  evidence    = ["https://example.com/disks"]

  resource  = ["x_absent", "x_y*"]
  inside    = "storage.disk"
  words     = ["disk"]
  when      = [value(self.size) < 10]
  at        = "kind"
  message   = "${resource} has ${copy(self.size)} GB"
  safety    = "safe"
  safe_when = [value(self.kind) == "ssd"]
  risk      = "only an SSD grows in place"
  effect    = "update"

  provider  = "z"
  affected  = ">= 1.0.0, < 2.0.0"
  requires  = ">= 1.2.0"
  terraform = ">= 1.3.0"

  replace {
    name  = "size"
    value = 10
  }
}

rule "team-targets" {
  summary = "A block matches"
  advice  = "Look at ${resource}"

  case { data = "x_*" }
  case { module = "acme/network/*" }
  case { provider_block = "z" }
  case {
    resource = "x_other"
    safety   = "unsafe"
    effect   = "replace"
    remove { name = "a" }
  }
  case {
    resource = "x_other"
    effect   = "none"
    remove { name = "b" }
  }
  case {
    resource = "x_*"
    words    = ["nowhere_in_the_module"]
  }
}

rule "team_opt_in" {
  summary  = "Runs only on request"
  resource = "x_other"
  opt_in   = true
}
