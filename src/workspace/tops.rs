//! Where a module's project begins, which is where the search for its callers starts.

use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::discover::is_searched;
use super::{Workspace, remembered};

/// Outside a repository, a folder with more than this is taken to hold many things, and not one project.
const MAX_ENTRIES: usize = 10_000;

impl Workspace {
    pub(super) fn top(&self, directory: &Path) -> PathBuf {
        remembered(&self.projects.tops, directory, || self.find_top(directory))
    }

    fn find_top(&self, directory: &Path) -> PathBuf {
        if let Some(top) = self.options.top.clone().or_else(|| repository(directory, true)) {
            return top;
        }

        let named = directory.ancestors().filter(|parent| self.projects.named.contains(*parent)).last();
        let mut top = named.unwrap_or(directory);
        while let Some(parent) = top.parent().filter(|parent| !is_shared(parent) && self.is_small(parent)) {
            top = parent;
        }
        top.to_owned()
    }

    pub(super) fn is_small(&self, directory: &Path) -> bool {
        let count = || {
            let mut walk = WalkBuilder::new(directory).standard_filters(false).filter_entry(is_searched).build();
            walk.nth(MAX_ENTRIES).is_none()
        };
        remembered(&self.projects.small, directory, count)
    }
}

/// With `outermost`, a submodule counts as part of the repository that holds it and may call it.
pub(super) fn repository(directory: &Path, outermost: bool) -> Option<PathBuf> {
    let home = std::env::home_dir();
    let is_submodule = |git: &Path| {
        fs::read_to_string(git).is_ok_and(|link| link.contains("/modules/") && !link.contains("/worktrees/"))
    };
    let is_top = |git: PathBuf| git.exists() && !(outermost && is_submodule(&git));

    // A repository of dotfiles holds no project.
    let mut parents =
        directory.ancestors().filter(|parent| parent.parent().is_some() && Some(*parent) != home.as_deref());
    parents.find(|parent| is_top(parent.join(".git"))).map(Path::to_owned)
}

/// The home or the temporary directory, or one that holds either.
pub(super) fn is_shared(directory: &Path) -> bool {
    let known = [std::env::home_dir(), Some(std::env::temp_dir()), Some("/tmp".into())];
    let mut known = known.into_iter().flatten().filter_map(|path| path.canonicalize().ok());
    directory.parent().is_none() || known.any(|path| path.starts_with(directory))
}
