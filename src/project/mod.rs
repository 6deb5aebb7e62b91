//! The modules of a repository: who calls whom, with which versions and values.
//!
//! Nothing is read before a module asks, and then only its callers, their callers and the outputs that they use.

mod calls;
mod directory;
mod evaluate;
mod frames;
mod functions;
mod instances;
mod roots;
mod terragrunt;
mod variable_files;
mod variables;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use calls::{CYCLE, Call, Target, calls_in, possible_targets};
use directory::Directory;
use frames::{Frames, MadeFrames};
pub(crate) use terragrunt::{FILE_NAME as TERRAGRUNT_FILE, call_of_unit};
pub(crate) use variable_files::{VariableFile, is_automatic, is_variable_file};

use crate::base::source::{Problem, Source};
use crate::module::{Contexts, Installation, Pins, Questions};

/// The text of the directories that are kept parsed. Trees take about ten times as much.
const MAX_KEPT_BYTES: usize = 2 << 20;

/// The file system, as far as a project needs it. Paths are absolute.
pub(crate) trait Files: Sync {
    /// The files in a directory, sorted.
    fn list(&self, directory: &Path) -> Vec<PathBuf>;
    fn text(&self, file: &Path) -> Result<Arc<Source>, Problem>;
    fn has_file(&self, file: &Path) -> bool;
    /// The real path, if it is a directory.
    fn directory(&self, path: &Path) -> Option<PathBuf>;
    fn repository(&self, directory: &Path) -> Option<PathBuf>;
    fn pins(&self, directory: &Path) -> Result<Pins, Problem>;
    /// The files of `--var-file` that are meant for this root, in order.
    fn named_variable_files(&self, root: &Path) -> Vec<Arc<VariableFile>>;
}

/// For each directory, those that may call it.
pub(crate) type PossibleCallers = HashMap<PathBuf, BTreeSet<PathBuf>>;

type Cache<T> = Mutex<HashMap<PathBuf, Arc<T>>>;

#[derive(Default)]
struct Kept {
    by_path: HashMap<PathBuf, Arc<Directory>>,
    bytes: usize,
    /// Room for this much comes on top, so that one huge root is not read again for each of its children.
    largest: usize,
}

pub(crate) struct Project {
    possible_callers: PossibleCallers,
    directories: Mutex<Kept>,
    frames: Mutex<MadeFrames>,
    outlines: Cache<roots::Outline>,
    installations: Cache<(Installation, Option<Problem>)>,
}

impl Project {
    pub fn new(possible_callers: PossibleCallers) -> Self {
        let (directories, frames, outlines, installations) = Default::default();
        Self { possible_callers, directories, frames, outlines, installations }
    }

    /// Every way in which the module in `directory` is used. Empty when there is nothing to tell it.
    pub fn contexts(&self, files: &dyn Files, directory: &Path, questions: &Questions) -> Contexts {
        Frames::new(Reader { project: self, files }).contexts(directory, questions)
    }
}

/// A project, with the means to read it.
#[derive(Clone, Copy)]
struct Reader<'a> {
    project: &'a Project,
    files: &'a dyn Files,
}

impl Reader<'_> {
    fn directory(self, path: &Path) -> Arc<Directory> {
        let lock = || self.project.directories.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().by_path.get(path) {
            return known.clone();
        }

        let directory = Arc::new(Directory::read(self.files, path));
        let mut kept = lock();
        if kept.bytes > MAX_KEPT_BYTES + 2 * kept.largest {
            *kept = Kept::default();
        }

        kept.bytes += directory.bytes();
        kept.largest = kept.largest.max(directory.bytes());
        kept.by_path.entry(path.to_owned()).or_insert(directory).clone()
    }
}

/// No lock is held while `make` runs.
fn cached<T>(cache: &Cache<T>, path: &Path, make: impl FnOnce() -> T) -> Arc<T> {
    let lock = || cache.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().get(path) {
        return known.clone();
    }
    let made = Arc::new(make());
    lock().entry(path.to_owned()).or_insert(made).clone()
}
