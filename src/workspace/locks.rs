//! The lock files that may apply to a directory.

use std::path::Path;
use std::sync::Arc;

use super::read::{files_in, name_of, read};
use super::{Workspace, remembered};
use crate::base::source::{FileId, Problem};
use crate::module::{File, Lock, Module, ModuleFile, Pins, is_configuration};

/// `init` and `apply` leave these in a root.
const TRACES_OF_A_ROOT: [&str; 2] = [".terraform", "terraform.tfstate"];

/// The lock files at and above a directory, up to the nearest root module or the root of its repository.
#[derive(Clone)]
pub(super) struct Locks {
    pub own: Option<Arc<Lock>>,
    /// Nearest first.
    pub parents: Vec<Arc<Lock>>,
}

impl Workspace {
    pub(super) fn locks(&self, directory: &Path) -> Result<Locks, Problem> {
        remembered(&self.locks, directory, || {
            let path = directory.join(".terraform.lock.hcl");
            let own = if path.is_file() { Some(Arc::new(Lock::parse(&read(&path)?)?)) } else { None };
            let Some(parent) = directory.parent().filter(|_| !directory.join(".git").exists()) else {
                return Ok(Locks { own, parents: Vec::new() });
            };

            let mut above = self.locks(parent)?;
            if !above.parents.is_empty() && remembered(&self.roots, parent, || self.keeps_state(parent)) {
                above.parents.clear();
            }

            let mut parents: Vec<_> = above.own.into_iter().chain(above.parents).collect();
            if !parents.is_empty() && TRACES_OF_A_ROOT.iter().any(|name| directory.join(name).exists()) {
                parents.clear();
            }
            Ok(Locks { own, parents })
        })
    }

    fn keeps_state(&self, directory: &Path) -> bool {
        let (mut files, mut entries) = (Vec::new(), Vec::new());
        let paths = files_in(directory).into_iter().flatten().filter(|path| is_configuration(&name_of(path)));
        for (id, path) in (0..).map(FileId).zip(paths) {
            files.push(File::new(id, self.read(&path)));
            entries.push(ModuleFile::new(id, &name_of(&path)));
        }
        Module::new(&files, &entries, &Pins::default()).keeps_state()
    }
}
