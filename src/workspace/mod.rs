//! All file I/O: finding modules, reading them with their settings, and writing them back.
//!
//! Every path in here is absolute, with the symlinks of its directory resolved.

mod baseline;
mod discover;
mod groups;
mod load;
mod locks;
mod plan;
mod profile;
mod projects;
mod read;
mod settings;
mod signals;
mod survey;
mod tops;
mod upgrade;
mod write;

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) use baseline::{BaselineChoice, fingerprint_root, read_baseline, write_baseline};
pub(crate) use discover::{Discovery, Job, TargetFile, is_companion, locate};
use locks::Locks;
pub(crate) use plan::{read_plan, read_state};
pub(crate) use profile::{Profile, add_rule_dir};
use projects::Projects;
pub(crate) use read::{absolute, files_in, name_of, read};
pub(crate) use upgrade::Upgradable;
pub(crate) use write::{batches, write_all};

use crate::base::source::{Problem, Source};
use crate::base::version::Version;
use crate::deployment::Request;
use crate::engine::catalog::Selection;

/// The flags that choose rules and versions. They win over settings.
#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Takes the place of every `.tfmend.hcl`.
    pub settings_file: Option<PathBuf>,
    pub baseline: BaselineChoice,
    pub selection: Selection,
    pub provider_versions: Vec<(String, Version)>,
    pub all_versions: bool,
    pub variable_files: Vec<PathBuf>,
    pub plan: Option<Arc<Request>>,
    /// Where the search for callers starts, in place of the repository's root.
    pub top: Option<PathBuf>,
    pub memory: Memory,
}

/// What several workspaces may share for as long as no file is saved. Clones share it, and the default keeps nothing.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    profiles: Option<Arc<Profiles>>,
    /// For each top, what its search found.
    sightings: Option<Arc<PerDirectory<Vec<survey::Sighting>>>>,
}

impl Memory {
    pub fn new(keeps_settings: bool) -> Self {
        Self { profiles: keeps_settings.then(Arc::default), sightings: Some(Arc::default()) }
    }
}

/// A `Path` is hashed part by part, which is several times slower.
type PerDirectory<T> = Mutex<HashMap<OsString, T>>;
type Profiles = PerDirectory<Result<Arc<Profile>, Problem>>;

/// One look at the file system. It remembers settings and lock files, so make a new one to see
/// changes to them.
#[derive(Default)]
pub(crate) struct Workspace {
    options: Options,
    /// Unsaved text by its real path, which need not exist.
    overlay: HashMap<PathBuf, Arc<Source>>,
    /// Files to be taken as absent.
    hidden: HashSet<PathBuf>,
    projects: Projects,
    profiles: Arc<Profiles>,
    locks: PerDirectory<Result<Locks, Problem>>,
    /// Whether a directory keeps state, which each of its children asks.
    roots: PerDirectory<bool>,
}

impl Workspace {
    pub fn new(options: Options) -> Self {
        Self { profiles: options.memory.profiles.clone().unwrap_or_default(), options, ..Self::default() }
    }

    /// Sets the unsaved texts. Their paths are the real ones that [`locate`] gives.
    pub fn overlay(&mut self, sources: impl IntoIterator<Item = Arc<Source>>) {
        self.overlay = sources.into_iter().map(|source| (source.path.clone(), source)).collect();
        self.projects.forget();
    }

    pub fn plan(&self) -> Option<&Request> {
        self.options.plan.as_deref()
    }

    /// The same look, as if these files did not exist.
    pub fn without(&self, hidden: HashSet<PathBuf>) -> Self {
        Self { hidden, projects: self.projects.fresh(), ..Self::new(self.options.clone()) }
    }

    fn read(&self, path: &Path) -> Result<Arc<Source>, Problem> {
        self.overlay.get(path).cloned().map_or_else(|| read(path).map(Arc::new), Ok)
    }
}

/// No lock is held while `make` runs, because it asks about the parent directory.
fn remembered<T: Clone>(cache: &PerDirectory<T>, directory: &Path, make: impl FnOnce() -> T) -> T {
    let lock = || cache.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    if let Some(known) = lock().get(directory.as_os_str()) {
        return known.clone();
    }
    let made = make();
    lock().entry(directory.into()).or_insert(made).clone()
}
