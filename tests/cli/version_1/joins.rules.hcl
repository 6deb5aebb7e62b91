# Each case holds for `x_y.yes` and not for `x_y.no`.
rule "team-joins" {
  summary  = "A join holds"
  resource = "x_y"

  case {
    message = "via ${other}"
    referenced_by "x_absent" "x_user" { via = "target" }
  }
  case {
    message = "attribute ${other}"
    referenced_by "x_us*" { attribute = ["id"] }
  }
  case {
    message = "when ${other}"
    refers_to "x_key" { when = [value(other.size) == 4096] }
  }
  case {
    message = "from ${key} ${other}"
    when    = [certain(key)]
    refers_to "x_key" {
      via = "key"
      as  = "key"
    }
    refers_to "data.x_vault" { from = "key" }
  }
  case {
    message = "alongside ${copy(twin.name)}"
    alongside "x_user" {
      as   = "twin"
      when = [value(twin.name) == "a", same(twin.name, self.name)]
    }
  }
  case {
    message = "absent ${resource}"
    referenced_by "x_guard" { absent = true }
  }
  case {
    message = "module"
    referenced_by "module" {}
  }
  case {
    message = "output"
    referenced_by "output" {}
  }
  case {
    message = "provider"
    referenced_by "provider" {}
  }
}
