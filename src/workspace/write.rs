//! Replaces files so that each is always wholly old or wholly new.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::groups::connected;
use super::read::directory_of;
use super::signals::Hold;
use crate::base::source::Problem;
use crate::engine::FixedFile;

/// Splits changed files into batches that can be written apart. Those of one module stay together, so a
/// changed file that modules share joins their batches.
pub(crate) fn batches(files: Vec<FixedFile>, modules: &[Vec<PathBuf>]) -> Vec<Vec<FixedFile>> {
    let indexes: HashMap<&Path, usize> = files.iter().map(|file| &*file.before.path).zip(0..).collect();

    let mut pairs = Vec::new();
    for module in modules {
        let changed: Vec<usize> = module.iter().filter_map(|path| indexes.get(&**path).copied()).collect();
        pairs.extend(changed.windows(2).map(|pair| (pair[0], pair[1])));
    }

    connected(files, pairs)
}

/// Stages all of a batch's files before it replaces any, and returns a problem for each that stood in the
/// way. Afterwards `files` holds only those that were written.
pub(crate) fn write_all(files: &mut Vec<FixedFile>) -> Vec<Problem> {
    let mut written = 0;
    let problems = replace(files, &mut written).err().unwrap_or_default();
    files.truncate(written);
    problems
}

fn replace(files: &[FixedFile], written: &mut usize) -> Result<(), Vec<Problem>> {
    // Declared first, so that it outlives the staged copies.
    let hold = Hold::new();
    let staged = try_each(files, &hold, stage)?;
    try_each(files, &hold, check_unchanged)?;

    // From here on, a signal waits for the whole batch.
    for (file, copy) in files.iter().zip(staged) {
        copy.persist(&file.before.path).map_err(|error| vec![refusal(file, &error.error)])?;
        *written += 1;
    }
    Ok(())
}

/// Goes on after a failure, so that the caller learns of every module that cannot be written.
fn try_each<T>(
    files: &[FixedFile],
    hold: &Hold,
    step: impl Fn(&FixedFile) -> io::Result<T>,
) -> Result<Vec<T>, Vec<Problem>> {
    let (mut values, mut problems) = (Vec::new(), Vec::new());
    for file in files {
        if hold.is_interrupted() {
            return Err(vec![refusal(file, &io::ErrorKind::Interrupted.into())]);
        }

        match step(file) {
            Ok(value) => values.push(value),
            Err(error) => problems.push(refusal(file, &error)),
        }
    }

    if problems.is_empty() { Ok(values) } else { Err(problems) }
}

fn refusal(file: &FixedFile, error: &io::Error) -> Problem {
    Problem::new(&file.before.path, format!("not written: {error}"))
}

/// The copy is closed, because a batch can have more files than a process may hold open.
fn stage(file: &FixedFile) -> io::Result<TempPath> {
    let path = &file.before.path;
    let metadata = fs::metadata(path)?;
    if metadata.permissions().readonly() || !metadata.is_file() {
        return Err(io::Error::other("the file is read-only or special, so its module is left as it was"));
    }
    // A rename needs no permission on the file itself, so ask for it.
    fs::OpenOptions::new().write(true).open(path)?;
    // Terraform ignores this name, should a kill leave it behind.
    let mut copy = tempfile::Builder::new().prefix(".tfmend-").suffix(".tmp").tempfile_in(directory_of(path))?;
    copy.write_all(file.after.text.as_bytes())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone else keeps at most the group.
        _ = fchown(copy.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(copy.as_file(), None, Some(metadata.gid())));
    }
    copy.as_file().set_permissions(metadata.permissions())?;
    copy.as_file().sync_all()?;
    Ok(copy.into_temp_path())
}

fn check_unchanged(file: &FixedFile) -> io::Result<()> {
    match fs::read(&file.before.path)? == file.before.text.as_bytes() {
        true => Ok(()),
        false => Err(io::Error::other(
            "the file changed after it was read, so its module is left as it is; run tfmend again",
        )),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::base::source::Source;

    #[test]
    fn a_file_that_changed_since_it_was_read_stops_its_whole_module() {
        let directory = tempfile::tempdir().unwrap();
        let file = |name: &str, on_disk: &str| {
            let path = directory.path().join(name);
            fs::write(&path, on_disk).unwrap();
            FixedFile {
                before: Arc::new(Source::new(&path, "old")),
                after: Arc::new(Source::new(&path, "new")),
                applied: Vec::new(),
            }
        };
        let mut files = vec![file("a.tf", "old"), file("b.tf", "edited")];

        let [problem] = write_all(&mut files).try_into().unwrap();

        assert!(problem.path.ends_with("b.tf") && problem.message.contains("changed after it was read"));
        assert!(files.is_empty());
        assert_eq!(fs::read_to_string(directory.path().join("a.tf")).unwrap(), "old");
        assert_eq!(fs::read_to_string(directory.path().join("b.tf")).unwrap(), "edited");
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 2);
    }
}
