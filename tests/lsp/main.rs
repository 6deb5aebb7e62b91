//! The language server, over its real stdin and stdout.

#![cfg(unix)]

mod actions;
mod callers;
mod capabilities;
#[path = "../common/mod.rs"]
mod common;
mod diagnostics;
mod editor;
mod other_files;
mod session;

use common::Project;

const SETTINGS: &str = "rule_dirs = [\"rules\"]\n";

const RULES: &str = r#"
rule "team-safe" {
  summary     = "`a` has a new name"
  explanation = "The provider\nrenamed it.\n\nMore follows."
  resource    = "team_thing"
  safety      = "safe"
  effect      = "none"
  rename {
    name = "a"
    to   = "x"
  }
}

rule "team-then" {
  summary  = "`x` has a newer name"
  resource = "team_thing"
  safety   = "safe"
  effect   = "none"
  rename {
    name = "x"
    to   = "z"
  }
}

rule "team-unsafe" {
  summary  = "`b` has a new name"
  resource = "team_thing"
  risk     = "it may hurt"
  effect   = "replace"
  rename {
    name = "b"
    to   = "y"
  }
}

rule "team-size" {
  summary  = "The size is huge"
  resource = "team_thing"
  when     = [value(self.size) == "huge"]
  at       = "size"
}

rule "team-tag" {
  summary  = "The tag is old"
  resource = "team_thing"
  when     = [written(self.tags.old)]
  at       = "tags.old"
}
"#;

const SAFE: &str = "resource \"team_thing\" \"one\" {\n  a = 1\n}\n";
const BOTH: &str = "resource \"team_thing\" \"one\" {\n  a = 1\n  b = 2\n}\n";
const USES_LOCAL: &str = "resource \"team_thing\" \"one\" {\n  size = local.size\n}\n";
const HUGE: &str = "locals {\n  size = \"huge\"\n}\n";
const SMALL: &str = "locals {\n  size = \"small\"\n}\n";

fn project(files: &[(&str, &str)]) -> Project {
    Project::new([(".tfmend.hcl", SETTINGS), ("rules/team.hcl", RULES)].iter().chain(files).copied())
}
