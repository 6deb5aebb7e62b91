//! A folder's files held in memory, to copy and to compare.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ignore::WalkBuilder;

/// Contents by relative path.
pub(crate) type Files = BTreeMap<PathBuf, Vec<u8>>;

pub(crate) fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn read(dir: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkBuilder::new(dir).standard_filters(false).build() {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(dir)?.to_owned(), fs::read(&path)?);
        }
    }
    Ok(files)
}

pub(crate) fn write(files: &Files, dir: &Path) -> Result<()> {
    for (relative, contents) in files {
        let path = dir.join(relative);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
