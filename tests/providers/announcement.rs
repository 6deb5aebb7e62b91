//! What tfmend announces about its fixes.

use anyhow::Result;
use serde::Deserialize;

use crate::common::Project;
use crate::tofu::Change;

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

/// The fix of each finding of the rule under `path`.
pub(crate) fn announced(project: &Project, rule: &str, path: &str) -> Result<Vec<Option<Fix>>> {
    let findings = project.findings(&format!("--select {rule} {path}"));
    findings.iter().map(|finding| Ok(Deserialize::deserialize(&finding["fix"])?)).collect()
}
