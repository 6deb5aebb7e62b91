//! Reading files and directories.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::source::{MAX_FILE_BYTES, Problem, Source};

pub(crate) fn read(path: &Path) -> Result<Source, Problem> {
    Source::decode(path, read_bytes(path).map_err(|error| unreadable(path, &error))?)
}

/// At most one byte past the limit.
pub(super) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MAX_FILE_BYTES as u64 + 1;
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize + 1);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The path of a file that need not exist, with the symlinks of its directory resolved.
pub(crate) fn absolute(named: &Path) -> Result<PathBuf, Problem> {
    let path = std::path::absolute(named).map_err(|error| unreadable(named, &error))?;
    let directory = directory_of(&path);
    Ok(directory.canonicalize().unwrap_or_else(|_| directory.to_owned()).join(path.file_name().unwrap_or_default()))
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::new(path, format!("cannot be read: {error}"))
}

/// The entries of a directory, sorted.
pub(crate) fn files_in(directory: &Path) -> Result<Vec<PathBuf>, Problem> {
    let list = || fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().map_err(|error| unreadable(directory, &error))?;
    paths.sort();
    Ok(paths)
}

pub(crate) fn name_of(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub(super) fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
