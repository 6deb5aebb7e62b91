//! The modules of a repository: who calls whom, with which versions and values.
//!
//! Nothing is read before a module asks, and then only its callers, their callers and the outputs that they use.

mod calls;
mod directory;
mod evaluate;
mod frames;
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
use crate::module::{Context, Contexts, Installation, ModuleFile, Pins, Questions};

/// The text of the directories that are kept parsed. Trees take about ten times as much.
const MAX_KEPT_BYTES: usize = 2 << 20;

/// The file system, as far as a project needs it. Paths are absolute.
pub(crate) trait Files: Sync {
    /// The files in a directory, sorted.
    fn list(&self, directory: &Path) -> Vec<PathBuf>;
    fn text(&self, file: &Path) -> Result<Arc<Source>, Problem>;
    /// The start of a file that `text` refuses, with what is not UTF-8 replaced.
    fn rough_text(&self, file: &Path) -> Option<String>;
    fn has_file(&self, file: &Path) -> bool;
    /// The real path, if it is a directory.
    fn directory(&self, path: &Path) -> Option<PathBuf>;
    fn repository(&self, directory: &Path) -> Option<PathBuf>;
    fn pins(&self, directory: &Path) -> Result<Pins, Problem>;
    /// The files of `--var-file` that are meant for this root, in order.
    fn named_variable_files(&self, root: &Path) -> Vec<Arc<VariableFile>>;
}

/// What one search of all files shows.
#[derive(Default)]
pub(crate) struct Survey {
    /// For each directory, those that may call it.
    pub callers: HashMap<PathBuf, BTreeSet<PathBuf>>,
    /// For each file that symlinks lead to, the directories that hold those.
    pub links: HashMap<PathBuf, BTreeSet<PathBuf>>,
    pub has_unknown_source: bool,
    /// Some `x.tofu` has an `x.tf` beside it.
    pub has_twins: bool,
}

/// Each has its own files where there are twins, and so its own versions and values.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    OpenTofu,
    Terraform,
}

pub(crate) fn has_twin(files: &dyn Files, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ModuleFile::twin_of(&name).is_some_and(|twin| files.has_file(&file.with_file_name(twin)))
}

type Cache<T> = Mutex<HashMap<PathBuf, Arc<T>>>;

#[derive(Default)]
struct Kept {
    by_path: HashMap<PathBuf, Arc<Directory>>,
    bytes: usize,
    /// Room for this much comes on top, so that one huge root is not read again for each of its children.
    largest: usize,
}

/// All that has been read for one tool.
#[derive(Default)]
struct Caches {
    directories: Mutex<Kept>,
    frames: Mutex<MadeFrames>,
    outlines: Cache<roots::Outline>,
    installations: Cache<(Installation, Option<Problem>)>,
}

#[derive(Default)]
pub(crate) struct Project {
    pub survey: Survey,
    caches: [Caches; 2],
}

impl Project {
    pub fn new(survey: Survey) -> Self {
        Self { survey, ..Self::default() }
    }

    /// Every way in which the module in `directory` is used. Empty when there is nothing to tell it.
    pub fn contexts(&self, files: &dyn Files, directory: &Path, questions: &Questions) -> Contexts {
        let reader = Reader::new(self, files);
        let mut contexts = Frames::new(reader).contexts(directory, questions);

        if self.survey.has_twins {
            let Contexts { all, warnings, unread, .. } =
                Frames::new(Reader { tool: Tool::Terraform, ..reader }).contexts(directory, questions);
            // A module that only OpenTofu calls is no root for Terraform.
            let is_root = contexts.all.iter().all(|context| context.call.is_none());
            contexts.all.extend(all.into_iter().filter(|context| is_root || context.call.is_some()));
            contexts.warnings.extend(warnings);
            contexts.unread.extend(unread);
        }

        if contexts.all.iter().all(Context::tells_nothing) {
            contexts.all.clear();
        }
        contexts.has_unseen_callers = self.survey.has_unknown_source;
        contexts
    }
}

/// A project, with the means to read it.
#[derive(Clone, Copy)]
struct Reader<'a> {
    project: &'a Project,
    files: &'a dyn Files,
    tool: Tool,
}

impl<'a> Reader<'a> {
    fn new(project: &'a Project, files: &'a dyn Files) -> Self {
        Self { project, files, tool: Tool::OpenTofu }
    }

    fn caches(self) -> &'a Caches {
        &self.project.caches[self.tool as usize]
    }

    fn directory(self, path: &Path) -> Arc<Directory> {
        let lock = || self.caches().directories.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().by_path.get(path) {
            return known.clone();
        }

        let directory = Arc::new(Directory::read(self.files, self.tool, path));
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
