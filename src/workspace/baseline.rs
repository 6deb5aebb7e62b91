//! Reading and writing baseline files, and the names that modules have in them.

use std::fs;
use std::path::{Path, PathBuf};

use super::read::{directory_of, read};
use super::tops::repository;
use crate::base::source::Problem;
use crate::baseline::{self, Baseline, Entry};

#[derive(Clone, Debug, Default)]
pub(crate) enum BaselineChoice {
    #[default]
    AsSettings,
    File(PathBuf),
    Off,
}

pub(crate) fn read_baseline(file: &Path) -> Result<Baseline, Problem> {
    if !file.is_file() {
        return Err(Problem::new(file, "there is no such baseline; `tfmend check --write-baseline FILE` makes one"));
    }
    Baseline::parse(&read(file)?)
}

pub(crate) fn write_baseline(file: &Path, entries: Vec<Entry>) -> Result<(), Problem> {
    fs::write(file, baseline::render(entries)).map_err(|error| Problem::new(file, format!("not written: {error}")))
}

/// Where the path of a module starts, so that a fingerprint is the same in every checkout and from every directory.
pub(crate) fn fingerprint_root(module: &Path, baseline: Option<&Path>) -> PathBuf {
    if let Some(repository) = repository(module, true) {
        return repository;
    }

    match baseline.map(directory_of).filter(|home| module.starts_with(home)) {
        Some(home) => home.to_owned(),
        None => Path::new(".").canonicalize().unwrap_or_default(),
    }
}
