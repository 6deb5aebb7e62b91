rule "team-actions" {
  summary  = "Every action has something to do"
  resource = "x_y"
  effect   = "update"

  case {
    ignore_changes { names = [size, tags["CreatedOn"], "disk[0].size"] }
  }
  case {
    refers_to "x_key" { via = "key" }
    add {
      name  = "key_version"
      value = other.version
      after = "key"
    }
  }
  case {
    add {
      name  = tags["Name"]
      value = upper(copy(self.name))
    }
  }
  case {
    add {
      name  = "lifecycle.create_before_destroy"
      value = true
    }
  }
  case {
    inside = "disk"
    add {
      name  = "resource.disk_size"
      value = copy(self.size)
      after = "name"
    }
  }
  case {
    when = [!written(self.backup)]
    add_block "backup" {
      days = [1, 7]
      target {
        name = copy(self.name)
      }
    }
  }
  case {
    append {
      name  = "zones"
      value = "b"
    }
  }
  case {
    when = [value(self.tier) == "basic"]
    replace {
      name  = "tier"
      value = "standard"
    }
  }
  case {
    remove { name = "obsolete" }
  }
  case {
    rename {
      name = "enable_logs"
      to   = "logs_enabled"
    }
  }
  case {
    prepend {
      name = "url"
      text = "https://"
    }
  }
  case {
    swap {
      name = "role"
      from = ["x_role.id", "x_role.name"]
      to   = "arn"
    }
  }
}
