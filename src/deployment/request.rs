//! A plan, where its modules are, and what the user says about it.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::plan::{Configuration, Declared, Plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DriftChoice {
    Adopt,
    Ignore,
}

pub(crate) struct Request {
    pub plan: Plan,
    pub root: PathBuf,
    /// By the calling directory and a local `source`, the directory that it names.
    targets: HashMap<(PathBuf, String), PathBuf>,
    /// The fixes to propose for drift. With several, each is a finding of its own, and one is taken.
    pub drift: Vec<DriftChoice>,
    /// Nothing was edited since the last apply.
    pub is_after_apply: bool,
}

impl Request {
    /// `resolve` gives the one path of a directory.
    pub fn new(plan: Plan, root: PathBuf, resolve: &dyn Fn(&Path) -> PathBuf) -> Self {
        let mut targets = HashMap::new();
        let mut pending: Vec<(PathBuf, &Configuration)> = vec![(root.clone(), &plan.configuration)];
        while let Some((directory, configuration)) = pending.pop() {
            for call in configuration.blocks.values() {
                let (Some(called), Some(source)) = (&call.called, call.local_source()) else { continue };
                let path = directory.join(&source);
                let target = targets.entry((directory.clone(), source)).or_insert_with(|| resolve(&path));
                pending.push((target.clone(), called));
            }
        }
        Self { plan, root, targets, drift: Vec::new(), is_after_apply: false }
    }

    pub fn directories(&self) -> impl Iterator<Item = &PathBuf> {
        self.targets.values().chain([&self.root])
    }

    pub(super) fn target(&self, directory: &Path, call: &Declared) -> Option<&Path> {
        self.targets.get(&(directory.to_owned(), call.local_source()?)).map(PathBuf::as_path)
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the plan {}", self.plan.path.display())
    }
}
