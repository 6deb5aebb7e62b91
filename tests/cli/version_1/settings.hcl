select            = ["team-default-*", "team-old-provider"]
extend_select     = ["team-opt-in"]
ignore            = ["team-default-ignored"]
safe              = ["team-default-accepted"]
exclude           = ["vendor", "*.generated.tf"]
rule_dirs         = ["policy"]
provider_versions = { x = "1.2.3" }
