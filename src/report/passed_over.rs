//! What a run did not look at, so that "no findings" is not taken for more than it is.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{count, one_line, shown};

#[derive(Debug, Default)]
pub(crate) struct PassedOver {
    /// Calls whose source has to be downloaded.
    pub remote_calls: usize,
    /// Calls whose source cannot be worked out.
    pub unknown_calls: usize,
    /// Local modules that are called, and were not named or are excluded.
    pub other_modules: Vec<PathBuf>,
    pub unread_files: BTreeSet<PathBuf>,
    /// Those that only `--var-file` loads.
    pub variable_files: Vec<PathBuf>,
    /// Named directories with nothing to check.
    pub empty_directories: Vec<PathBuf>,
}

impl PassedOver {
    /// `also` are further items of the list.
    pub fn text(&self, also: &[String]) -> String {
        let counts = [
            (self.unread_files.len(), "file that could not be read", "files that could not be read"),
            (self.remote_calls, "call of a remote module", "calls of remote modules"),
            (self.unknown_calls, "call with an unknown source", "calls with unknown sources"),
            (self.other_modules.len(), "local module outside these paths", "local modules outside these paths"),
            (self.variable_files.len(), "variable file that needs --var-file", "variable files that need --var-file"),
        ];
        let parts: Vec<String> = counts
            .iter()
            .filter(|(number, ..)| *number > 0)
            .map(|&(number, one, many)| count(number, one, many))
            .chain(also.iter().cloned())
            .collect();

        let empty = self.empty_directories.iter().map(|directory| {
            format!(
                "Nothing to check in `{}`: it has no Terraform files, or they are excluded or git-ignored.\n",
                one_line(&shown(directory))
            )
        });
        let passed = (!parts.is_empty()).then(|| format!("Passed over: {}.\n", parts.join(", ")));
        empty.chain(passed).collect()
    }

    pub fn json(&self) -> Value {
        let paths = |paths: &[PathBuf]| paths.iter().map(|path| shown(path)).collect::<Value>();
        json!({
            "unread_files": self.unread_files.iter().map(|path| shown(path)).collect::<Value>(),
            "remote_calls": self.remote_calls,
            "unknown_calls": self.unknown_calls,
            "other_modules": paths(&self.other_modules),
            "variable_files": paths(&self.variable_files),
            "empty_directories": paths(&self.empty_directories),
        })
    }
}
