//! Runs rules over modules and applies their fixes. It does no I/O, so every front end shares it.

mod agreement;
mod analyze;
mod answer;
mod callers;
pub(crate) mod catalog;
mod claims;
mod concealment;
mod finding;
mod fix_loop;
mod gate;
mod planned;
mod policy;
mod refusal;
mod suppress;
mod triggers;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use finding::{Analysis, FileEdits, Finding, Fix, Related, Relation, SkipKind, Skipped};
pub(crate) use fix_loop::{Fixed, FixedFile};
pub(crate) use policy::Policy;
pub(crate) use suppress::MARKER as IGNORE_MARKER;

use crate::base::source::{FileId, Problem, Source};
use crate::deployment::Request;
use crate::module::{Contexts, File, ModuleFile, Pins, Questions};

/// Why a file is part of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// A sibling: read when a rule needs it, never reported on or changed.
    Context,
    /// In a module that a plan leads to, outside the named paths: reported on, and never changed.
    Reached,
    /// Found in a directory: parsed when a rule needs it.
    Walked,
    /// Asked for by name: always parsed.
    Named,
}

/// One set of files that Terraform or OpenTofu loads as a module.
pub(crate) struct View {
    /// `None` for a file that Terraform would not load, and so is in no project.
    pub directory: Option<PathBuf>,
    pub entries: Vec<ModuleFile>,
    pub pins: Pins,
    pub policy: Arc<Policy>,
    /// The module without its `.tofu` files, beside another view that has them.
    pub is_terraforms: bool,
    pub has_file: HasFile,
}

/// Whether a path, taken from the module's directory, leads to a file.
pub(crate) type HasFile = Arc<dyn Fn(&str) -> bool>;

/// Answers what the module in a directory asks about its callers, variable files and children.
pub(crate) type Surroundings<'a> = &'a dyn Fn(&Path, &Questions) -> Contexts;

/// For a module that stands alone.
pub(crate) fn no_surroundings(_: &Path, _: &Questions) -> Contexts {
    Contexts::default()
}

/// Files that are fixed together, and every module that they are part of. Usually that is one
/// directory and one view. A file in several views, through links or beside `.tofu` twins, gets
/// only the fixes on which all of them agree.
#[derive(Default)]
pub(crate) struct Unit {
    files: Vec<File>,
    roles: Vec<Role>,
    pub views: Vec<View>,
    /// Only the fixes that need no `--unsafe` matter, so no caller is asked about anything else.
    pub is_save: bool,
    /// Its secrets are kept out of every unit's findings.
    pub plan: Option<Arc<Request>>,
    /// The views have all the plan's local modules.
    pub is_planned: bool,
    /// By the index of a view.
    elsewhere: OnceCell<HashMap<usize, planned::Elsewhere>>,
    /// Some file is no longer as it was read.
    has_edits: bool,
}

impl Unit {
    pub fn add_file(&mut self, content: Result<Arc<Source>, Problem>, role: Role) -> FileId {
        let id = FileId(self.files.len() as u32);
        self.files.push(match role == Role::Named || self.is_planned {
            true => File::new(id, content),
            false => File::outlined(id, content),
        });
        self.roles.push(role);
        id
    }

    /// A module of one file, in a directory that has every file it names.
    pub fn single(source: Source, policy: Arc<Policy>) -> Self {
        let mut unit = Self::default();
        let entry = ModuleFile::new(unit.add_file(Ok(Arc::new(source)), Role::Named), "main.tf");
        let directory = Some(PathBuf::new());
        let (has_file, pins) = (Arc::new(|_: &str| true), Pins::default());
        unit.views.push(View { directory, entries: vec![entry], pins, policy, is_terraforms: false, has_file });
        unit
    }

    /// Takes a file out of those that are reported on and changed.
    pub fn leave_alone(&mut self, file: FileId) {
        self.roles[file.index()] = Role::Context;
    }

    /// The files of each view, under the paths that they are written to.
    pub fn paths_by_view(&self) -> Vec<Vec<PathBuf>> {
        let path = |entry: &ModuleFile| self.files[entry.file.index()].source.path.clone();
        self.views.iter().map(|view| view.entries.iter().map(path).collect()).collect()
    }

    fn is_reported(&self, file: FileId) -> bool {
        self.roles[file.index()] != Role::Context
    }

    fn is_writable(&self, file: FileId) -> bool {
        self.roles[file.index()] > Role::Reached
    }
}
