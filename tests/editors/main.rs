//! What calls tfmend: real editors, pre-commit, treefmt, a real terminal, and the scripts in `packaging`.
//! `tests/tools/run.sh` installs the tools and runs these.

#![cfg(unix)]

mod action;
#[path = "../common/mod.rs"]
mod common;
mod pre_commit;
mod release;
mod runner;
mod saves;
mod terminal;
mod tmux;
mod treefmt;

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use common::{Project, root};

/// Needs a safe fix, which depends on [`REGISTRY`] beside it, and needs formatting.
const APP: &str = r#"resource "azurerm_linux_function_app" "orders" {
  name="orders 🦀"

  site_config {
    application_stack {
      docker {
        /* 🦀 */ registry_url = local.registry
      }
    }
  }
}
"#;

const REGISTRY: &str = "locals {\n  registry = \"example.azurecr.io\"\n}\n";

/// Names for files and directories. One that runs as code leaves a file called `ran`.
const AWKWARD_NAMES: [&str; 7] = [
    "Ann's apps",
    "'$(>ran)'",
    "\";>ran;\"",
    "$(>ran)",
    "`>ran`",
    // The placeholders of ALE and of Helix.
    "%t$(>ran)",
    "%sh{>ran}",
];

fn formatted(app: &str) -> String {
    app.replace("name=", "name = ")
}

fn fixed_app() -> String {
    APP.replace("local.registry", "\"https://${local.registry}\"")
}

/// The first code block under a heading of a page in `docs`.
fn snippet(page: &str, heading: &str) -> String {
    let text = std::fs::read_to_string(root().join("docs").join(page)).unwrap();
    let section = text.split_once(&format!("\n## {heading}\n")).unwrap().1;
    section.split("```").nth(1).unwrap().split_once('\n').unwrap().1.to_owned()
}

/// A scratch home directory, with the built tfmend on its PATH and OpenTofu under Terraform's name.
/// The caller's PATH is left out, or a program could not be made to go missing.
struct Home(Project);

impl Home {
    fn new() -> Self {
        let home = Project::new([("bin/.keep", "")]);
        symlink(env!("CARGO_BIN_EXE_tfmend"), home.path("bin/tfmend")).unwrap();
        symlink(installed("tofu"), home.path("bin/terraform")).unwrap();
        for program in ["sh", "bash", "cat"] {
            symlink(installed(program), home.path("bin").join(program)).unwrap();
        }
        Self(home)
    }

    fn without(program: &str) -> Self {
        let home = Self::new();
        std::fs::remove_file(home.0.path("bin").join(program)).unwrap();
        home
    }

    fn has(&self, program: &str) -> bool {
        self.0.path("bin").join(program).exists()
    }

    fn command(&self, project: &Project, program: &str) -> Command {
        let mut command = project.command(installed(program).to_str().unwrap());
        command.env("PATH", self.0.path("bin")).env("HOME", self.0.path(""));
        command.env("LANG", "C.UTF-8").env("SHELL", "/bin/sh");
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "LC_ALL", "TMUX"] {
            command.env_remove(name);
        }
        command
    }
}

fn installed(program: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap();
    let found = std::env::split_paths(&path).map(|directory| directory.join(program)).find(|it| it.is_file());
    found.unwrap_or_else(|| panic!("`{program}` is not on PATH; run these tests with tests/tools/run.sh"))
}
