//! A configuration file, parsed the first time that something needs it.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use crate::base::source::{FileId, Problem, Source};
use crate::syntax::{self, Block, Tree};
use crate::terraform::json;

/// A file as it was read.
pub(crate) type Content = Result<Arc<Source>, Problem>;

pub(crate) struct File {
    pub id: FileId,
    /// For a JSON file, its HCL.
    pub source: Arc<Source>,
    /// Why there is no HCL to parse.
    unreadable: Option<Problem>,
    has_text: bool,
    tree: OnceLock<Result<Tree, Problem>>,
    /// Stands in for `tree`. It holds `None` for a file that is parsed whole.
    outline: OnceLock<Option<Tree>>,
}

impl File {
    pub fn new(id: FileId, content: Content) -> Self {
        let has_text = content.is_ok();
        let (source, unreadable) = match content {
            Ok(source) if source.is_json() && !source.is_translated() => match json::configuration(&source) {
                Ok(translated) => (Arc::new(translated), None),
                Err(problem) => (source, Some(problem)),
            },
            Ok(source) => (source, None),
            Err(problem) => (Arc::new(Source::new(&problem.path, "")), Some(problem)),
        };
        Self { id, source, unreadable, has_text, tree: OnceLock::new(), outline: OnceLock::from(None) }
    }

    /// A file whose blocks are parsed one by one. A syntax error then shows only in a block that is looked into, and
    /// only to [`Self::has_broken_block`] and `Block::is_broken`.
    pub fn outlined(id: FileId, content: Content) -> Self {
        Self { outline: OnceLock::new(), ..Self::new(id, content) }
    }

    /// Gives a file that could not be read what text can be had of it. It still has no tree.
    pub fn salvage(&mut self, text: impl FnOnce() -> Option<String>) {
        if let Some(text) = (!self.has_text).then(text).flatten() {
            self.source = Arc::new(Source::new(&self.source.path, text));
        }
    }

    pub fn tree(&self) -> Option<&Tree> {
        self.outline.get_or_init(|| self.make_outline()).as_ref().or_else(|| self.whole_tree())
    }

    fn make_outline(&self) -> Option<Tree> {
        let outline = syntax::outline(&self.source, self.id).filter(|_| self.unreadable.is_none())?;

        // Versions decide what is safe, and those who read them ask only whether the file has a tree.
        let mut settings = outline.body.blocks.iter().filter(|it| matches!(it.kind.as_str(), "terraform" | "provider"));
        (!settings.any(Block::is_broken)).then_some(outline)
    }

    /// Whether its blocks of this kind parse. If not, [`Self::problem`] says why.
    pub fn is_sound(&self, kind: &str) -> bool {
        let is_broken = |block: &Block| block.kind == kind && block.is_broken();
        self.tree().is_some_and(|tree| !tree.body.blocks.iter().any(is_broken)) || self.whole_tree().is_some()
    }

    fn whole_tree(&self) -> Option<&Tree> {
        let parse = || self.unreadable.clone().map_or_else(|| syntax::parse(&self.source, self.id), Err);
        self.tree.get_or_init(parse).as_ref().ok()
    }

    /// The tree, only if something has needed it already.
    pub fn parsed(&self) -> Option<&Tree> {
        self.used_outline().or_else(|| self.tree.get()?.as_ref().ok())
    }

    fn used_outline(&self) -> Option<&Tree> {
        self.outline.get()?.as_ref()
    }

    pub fn has_broken_block(&self) -> bool {
        self.used_outline().is_some_and(Tree::has_broken_block)
    }

    /// Whether all that was read from its outline, if anything, is what the whole file gives.
    pub fn confirms_outline(&self) -> bool {
        self.used_outline().is_none_or(|outline| !outline.body.blocks.iter().any(Block::is_broken))
    }

    /// From now on, it is parsed whole.
    pub fn drop_outline(&mut self) {
        self.outline = OnceLock::from(None);
    }

    /// Why a file that was needed has no tree.
    pub fn problem(&self) -> Option<&Problem> {
        self.tree.get()?.as_ref().err()
    }

    /// A file whose text could not be had may hold anything.
    pub fn may_contain(&self, word: &str) -> bool {
        !self.has_text || memchr::memmem::find(self.source.text.as_bytes(), word.as_bytes()).is_some()
    }

    /// Spares parsing the files with only a `cloudwatch`, a `module.x` or a `provider = aws.west`.
    pub fn may_open_block(&self, kind: &str) -> bool {
        let text = &self.source.text;
        let mut rests = memchr::memmem::find_iter(text.as_bytes(), kind).map(|at| &text[at + kind.len()..]);
        let opens = |rest: &str| rest.starts_with([' ', '\t', '"', '{', '/']) && !rest.trim_start().starts_with('=');
        !self.has_text || rests.any(opens)
    }
}

/// Whether Terraform or OpenTofu loads a file of this name, in either syntax.
pub(crate) fn is_configuration(name: &str) -> bool {
    let name = name.strip_suffix(".json").unwrap_or(name);
    !name.starts_with('.') && (name.ends_with(".tf") || name.ends_with(".tofu"))
}

/// A file under the name it has in one module, which decides how Terraform reads it.
#[derive(Clone, Debug)]
pub(crate) struct ModuleFile {
    pub file: FileId,
    pub is_override: bool,
    /// Terraform does not read it.
    pub is_tofu: bool,
}

impl ModuleFile {
    pub fn new(file: FileId, name: &str) -> Self {
        let native = name.strip_suffix(".json").unwrap_or(name);
        let stem = native.rsplit_once('.').map_or(native, |(stem, _)| stem);
        let is_override = stem == "override" || stem.ends_with("_override");
        Self { file, is_override, is_tofu: native.ends_with(".tofu") }
    }

    /// The `x.tf` that an `x.tofu` hides.
    pub fn twin_of(name: &str) -> Option<String> {
        match name.rsplit_once(".tofu")? {
            (stem, json @ ("" | ".json")) => Some(format!("{stem}.tf{json}")),
            _ => None,
        }
    }

    /// All of these files but those that a `.tofu` twin hides.
    pub fn for_opentofu(members: &[(String, FileId)]) -> Vec<Self> {
        let hidden: BTreeSet<String> = members.iter().filter_map(|(name, _)| Self::twin_of(name)).collect();
        members.iter().filter(|(name, _)| !hidden.contains(name)).map(|(name, id)| Self::new(*id, name)).collect()
    }
}
