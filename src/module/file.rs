//! A configuration file, parsed the first time that something needs it.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::base::source::{FileId, Problem, Source};
use crate::syntax::{self, Tree};

pub(crate) struct File {
    pub id: FileId,
    pub source: Arc<Source>,
    /// Why the text could not be had. `source` is then empty.
    unreadable: Option<Problem>,
    tree: OnceCell<Result<Tree, Problem>>,
}

impl File {
    pub fn new(id: FileId, content: Result<Arc<Source>, Problem>) -> Self {
        let (source, unreadable) = match content {
            Ok(source) => (source, None),
            Err(problem) => (Arc::new(Source::new(&problem.path, "")), Some(problem)),
        };
        Self { id, source, unreadable, tree: OnceCell::new() }
    }

    pub fn tree(&self) -> Option<&Tree> {
        let parse = || self.unreadable.clone().map_or_else(|| syntax::parse(&self.source, self.id), Err);
        self.tree.get_or_init(parse).as_ref().ok()
    }

    /// The tree, only if something has needed it already.
    pub fn parsed(&self) -> Option<&Tree> {
        self.tree.get()?.as_ref().ok()
    }

    /// Why a file that was needed has no tree.
    pub fn problem(&self) -> Option<&Problem> {
        self.tree.get()?.as_ref().err()
    }

    /// An unreadable file may hold anything.
    pub fn may_contain(&self, word: &str) -> bool {
        self.unreadable.is_some() || memchr::memmem::find(self.source.text.as_bytes(), word.as_bytes()).is_some()
    }
}

/// A file under the name it has in one module, which decides how Terraform reads it.
#[derive(Clone, Debug)]
pub(crate) struct ModuleFile {
    pub file: FileId,
    pub is_json: bool,
    pub is_override: bool,
    /// Terraform does not read it.
    pub is_tofu: bool,
}

impl ModuleFile {
    pub fn new(file: FileId, name: &str) -> Self {
        let native = name.strip_suffix(".json").unwrap_or(name);
        let stem = native.rsplit_once('.').map_or(native, |(stem, _)| stem);
        let is_override = stem == "override" || stem.ends_with("_override");
        Self { file, is_json: native != name, is_override, is_tofu: native.ends_with(".tofu") }
    }
}
