//! Runs the tfmend binary under test.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use crate::tofu::Change;
use crate::tools;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) struct Fix {
    pub(crate) safety: Safety,
    pub(crate) effect: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Safety {
    Safe,
    Unsafe,
}

fn command(dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tfmend"));
    command.env_clear().current_dir(dir);
    command
}

/// The fix that `check` announces for each finding of the rule in `file`.
pub(crate) fn announced(dir: &Path, rule: &str, file: &str) -> Result<Vec<Option<Fix>>> {
    #[derive(Deserialize)]
    struct Report {
        findings: Vec<Finding>,
    }
    #[derive(Deserialize)]
    struct Finding {
        fix: Option<Fix>,
    }

    let arguments = ["check", "--format", "json", "--select", rule, file];
    let json = tools::stdout(command(dir).args(arguments), &[0, 1])?;
    let report: Report = serde_json::from_str(&json)?;
    Ok(report.findings.into_iter().map(|f| f.fix).collect())
}

/// Applies the fixes of the selected rules, or else the default ones, up to that level of safety.
pub(crate) fn fix(dir: &Path, select: Option<&str>, safety: Safety) -> Result<()> {
    let mut command = command(dir);
    command.arg("fix").args(select.map(|rules| format!("--select={rules}")));
    if safety == Safety::Unsafe {
        command.arg("--unsafe");
    }
    tools::stdout(&mut command, &[0]).map(drop)
}
