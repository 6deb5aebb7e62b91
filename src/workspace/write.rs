//! Replaces files so that each is always wholly old or wholly new.

use std::fs;
use std::io::{self, Write};

use tempfile::NamedTempFile;

use super::read::directory_of;
use crate::base::source::Problem;
use crate::engine::FixedFile;

/// Stages all of a module's files before it replaces any. Afterwards `files` holds only those
/// that were written.
pub(crate) fn write_all(files: &mut Vec<FixedFile>) -> Result<(), Problem> {
    let mut written = 0;
    let result = replace(files, &mut written);
    files.truncate(written);
    result
}

fn replace(files: &[FixedFile], written: &mut usize) -> Result<(), Problem> {
    let refusal = |file: &FixedFile, error: io::Error| Problem::new(&file.before.path, format!("not written: {error}"));
    let staged: Vec<NamedTempFile> =
        files.iter().map(|file| stage(file).map_err(|error| refusal(file, error))).collect::<Result<_, _>>()?;
    files.iter().try_for_each(|file| check_unchanged(file).map_err(|error| refusal(file, error)))?;
    for (file, copy) in files.iter().zip(staged) {
        copy.persist(&file.before.path).map_err(|error| refusal(file, error.error))?;
        *written += 1;
    }
    Ok(())
}

fn stage(file: &FixedFile) -> io::Result<NamedTempFile> {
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
    Ok(copy)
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

        let problem = write_all(&mut files).unwrap_err();

        assert!(problem.path.ends_with("b.tf") && problem.message.contains("changed after it was read"));
        assert!(files.is_empty());
        assert_eq!(fs::read_to_string(directory.path().join("a.tf")).unwrap(), "old");
        assert_eq!(fs::read_to_string(directory.path().join("b.tf")).unwrap(), "edited");
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 2);
    }
}
