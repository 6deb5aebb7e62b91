rule "team-default-plain" {
  summary  = "Matches every x_y"
  resource = "x_y"
}

rule "team-default-ignored" {
  summary  = "Matches every x_y"
  resource = "x_y"
}

rule "team-default-accepted" {
  summary  = "Matches every x_y"
  resource = "x_y"

  ignore_changes { names = [tags] }
}

rule "team-unselected" {
  summary  = "Matches every x_y"
  resource = "x_y"
}

rule "team-opt-in" {
  summary  = "Matches every x_y"
  resource = "x_y"
  opt_in   = true
}

rule "team-old-provider" {
  summary  = "Matches every x_y"
  resource = "x_y"
  affected = "< 2.0.0"
}
