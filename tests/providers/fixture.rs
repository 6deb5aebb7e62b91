//! Finds the fixtures under `testdata/` and has tfmend fix them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use wildmatch::WildMatch;

use crate::files::{self, Files};
use crate::tfmend::{self, Safety};

/// Comma-separated rule ids or globs. Only their fixtures are checked.
const FILTER: &str = "TFMEND_RULES";

/// The folder of `testdata/` that belongs to no one rule.
const DEMO: &str = "demo";

pub(crate) struct Fixture {
    pub(crate) rule: String,
    /// `rule/case`.
    pub(crate) name: String,
    pub(crate) input: Files,
    /// After `fix --unsafe` with its own rule.
    pub(crate) output: Files,
    /// After `fix --unsafe --select all`.
    pub(crate) output_of_all: Files,
}

impl Fixture {
    fn load(rule: &str, case: &str) -> Result<Self> {
        let name = format!("{rule}/{case}");
        let input = files::read(&files::in_repository("testdata").join(&name))?;
        let fixed = |select| {
            let dir = tempfile::tempdir()?;
            files::write(&input, dir.path())?;
            tfmend::fix(dir.path(), select, Safety::Unsafe).with_context(|| name.clone())?;
            files::read(dir.path())
        };
        Ok(Self {
            rule: rule.to_owned(),
            output: fixed((rule != DEMO).then_some(rule))?,
            output_of_all: fixed(Some("all"))?,
            name,
            input,
        })
    }

    /// The fixture harness holds every case to its name.
    pub(crate) fn fires(&self) -> bool {
        !self.name.contains("/quiet")
    }

    /// The distinct outputs, each with a folder name that identifies it in OpenTofu's messages.
    pub(crate) fn outputs(&self) -> Vec<(String, &Files)> {
        let mut outputs = vec![(self.name.clone(), &self.output)];
        if self.output_of_all != self.output {
            outputs.push((format!("{}+all-rules", self.name), &self.output_of_all));
        }
        outputs
    }
}

pub(crate) fn passes_filter(rule: &str) -> bool {
    std::env::var(FILTER).map_or(true, |globs| globs.split(',').any(|glob| WildMatch::new(glob).matches(rule)))
}

/// The ids of the built-in rules that pass the filter.
pub(crate) fn rules() -> Result<BTreeSet<String>> {
    Ok(files::read(&files::in_repository("transforms"))?
        .keys()
        .filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".hcl"))
        .filter(|rule| passes_filter(rule))
        .map(str::to_owned)
        .collect())
}

/// Every fixture that passes the filter, fixed once for all tests.
pub(crate) fn all() -> Result<&'static [Fixture]> {
    static FIXTURES: LazyLock<Result<Vec<Fixture>>> = LazyLock::new(load_all);
    FIXTURES.as_deref().map_err(|error| anyhow!("{error:#}"))
}

fn load_all() -> Result<Vec<Fixture>> {
    let testdata = files::in_repository("testdata");
    let mut cases = Vec::new();
    for rule in subfolders(&testdata)? {
        if passes_filter(&rule) {
            let found = subfolders(&testdata.join(&rule))?;
            cases.extend(found.into_iter().map(|case| (rule.clone(), case)));
        }
    }
    ensure!(!cases.is_empty(), "{FILTER} matches no folder of testdata/");
    cases.par_iter().map(|(rule, case)| Fixture::load(rule, case)).collect()
}

fn subfolders(dir: &Path) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if entry.path().is_dir() {
            names.insert(entry.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(names)
}
