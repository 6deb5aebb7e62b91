# Each case holds for `x_y.yes` and not for `x_y.no`.
rule "team-conditions" {
  summary  = "A condition holds"
  resource = "x_y"

  case {
    message = "set"
    when    = [set(self.optional)]
  }
  case {
    message = "written"
    when    = [written(self.nothing)]
  }
  case {
    message = "value"
    when    = [value(self.size) == 2]
  }
  case {
    message = "value-default"
    when    = [value(self.unset, 7) == 7]
  }
  case {
    message = "key"
    when    = [value(resource.tags["Team"]) == "core"]
  }
  case {
    message = "nested"
    when    = [value(self.disk.encrypted)]
  }
  case {
    message = "text"
    when    = [text(self.name) == "app-$${}"]
  }
  case {
    message = "source"
    when    = [matches(source(self.token), "uuid")]
  }
  case {
    message = "length"
    when    = [length(self.zones) == 2]
  }
  case {
    message = "has"
    when    = [has(self.zones, "b")]
  }
  case {
    message = "same"
    when    = [same(self.size, self.limit)]
  }
  case {
    message = "refers"
    when    = [refers(self.keys, "x_key.id", "data.x_key.*", "text:key-*")]
  }
  case {
    message = "mentions"
    when    = [mentions(self, "var.*")]
  }
  case {
    message = "calls"
    when    = [calls(self.token, "timestamp", "uuid")]
  }
  case {
    message = "varies"
    when    = [varies(self.index)]
  }
  case {
    message = "ignored"
    when    = [ignored(self.tags)]
  }
  case {
    message = "contains"
    when    = [contains([1, 2], value(self.size))]
  }
  case {
    message = "surely"
    when    = [surely(value(self.flag))]
  }
  case {
    message = "maybe"
    when    = [maybe(value(self.unknown))]
  }
  case {
    message = "and"
    when    = [set(self.size) && set(self.optional)]
  }
  case {
    message = "or"
    when    = [set(self.missing) || set(self.optional)]
  }
  case {
    message = "not"
    when    = [!(set(self.unset))]
  }
  case {
    message = "unequal"
    when    = [value(self.size) != 5]
  }
  case {
    message = "less"
    when    = [value(self.size) < 5]
  }
  case {
    message = "at-most"
    when    = [value(self.size) <= 2]
  }
  case {
    message = "greater"
    when    = [value(self.limit) > 1]
  }
  case {
    message = "at-least"
    when    = [value(self.limit) >= 2]
  }
  case {
    message = "list"
    when    = [set(self.size), set(self.optional)]
  }
  case {
    message = "certain"
    inside  = "disk"
    when    = [certain(self)]
  }
}
