//! A module as its neighbours see it: its calls, variables, locals and outputs, with overrides merged.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::Files;
use super::calls::{Call, calls_in};
use crate::base::source::{FileId, Location, Problem, Source, Span};
use crate::module::{File, Module, ModuleFile, Pins, is_configuration};
use crate::syntax::{Attribute, Block};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Call,
    Variable,
    Output,
    Local,
}

const KEYWORDS: [&str; 4] = ["module", "variable", "output", "locals"];

/// For each name, the files and positions of the blocks that declare it. Overrides come last.
type Index = HashMap<String, Vec<(FileId, usize)>>;

pub(super) struct Directory {
    pub path: PathBuf,
    /// Every file in it, whether Terraform loads it or not.
    pub listing: Vec<PathBuf>,
    files: Vec<File>,
    /// OpenTofu's view, with override files last.
    entries: Vec<ModuleFile>,
    indexes: [OnceLock<Index>; KEYWORDS.len()],
    calls: OnceLock<Vec<Call>>,
    /// Positions in `calls`.
    calls_by_target: OnceLock<HashMap<PathBuf, Vec<usize>>>,
}

/// The blocks that declare one thing. Overrides come last.
pub(super) struct Declaration<'d>(Vec<&'d Block>);

impl<'d> Declaration<'d> {
    pub fn argument(&self, name: &str) -> Option<&'d Attribute> {
        self.0.iter().rev().find_map(|block| block.body.attribute(name))
    }

    pub fn first(&self) -> &'d Block {
        self.0[0]
    }
}

impl Directory {
    pub fn read(files: &dyn Files, path: &Path) -> Self {
        let listing = files.list(path);
        let name_of = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let loaded = listing.iter().filter(|file| is_configuration(&name_of(file)) && files.has_file(file));

        let texts = loaded.map(|file| (name_of(file), files.text(file))).collect();
        Self { listing, ..Self::of_texts(path, texts) }
    }

    pub fn of_texts(path: &Path, texts: Vec<(String, Result<Arc<Source>, Problem>)>) -> Self {
        let (mut files, mut members) = (Vec::new(), Vec::new());
        for (id, (name, text)) in (0..).map(FileId).zip(texts) {
            files.push(File::new(id, text));
            members.push((name, id));
        }

        let mut entries = ModuleFile::for_opentofu(&members);
        entries.sort_by_key(|entry| entry.is_override);
        let (listing, indexes, calls, calls_by_target) = Default::default();
        Self { path: path.to_owned(), listing, files, entries, indexes, calls, calls_by_target }
    }

    pub fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.source.text.len()).sum()
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// Those that Terraform reads and OpenTofu does not.
    pub fn hidden_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| !self.entries.iter().any(|entry| entry.file == file.id))
    }

    pub fn with_module<T>(&self, work: impl FnOnce(&Module<'_>) -> T) -> T {
        work(&Module::new(&self.files, &self.entries, &Pins::default()))
    }

    pub fn location(&self, span: Span) -> Location {
        Location::new(&self.files[span.file.index()].source, span)
    }

    /// Those in files that only Terraform reads too. Of two with one name, an override's replaces the other.
    pub fn calls(&self, files: &dyn Files) -> &[Call] {
        self.calls.get_or_init(|| {
            let is_override =
                |file: &&File| self.entries.iter().any(|entry| entry.file == file.id && entry.is_override);
            let (overrides, others): (Vec<&File>, _) = self.files.iter().partition(is_override);

            let mut calls: Vec<Call> = others.into_iter().flat_map(|file| calls_in(files, &self.path, file)).collect();
            for overriding in overrides.into_iter().flat_map(|file| calls_in(files, &self.path, file)) {
                calls.retain(|call| call.site.name != overriding.site.name);
                calls.push(overriding);
            }
            calls.sort_by(|a, b| a.site.name.cmp(&b.site.name));
            calls
        })
    }

    pub fn calls_to(&self, files: &dyn Files, target: &Path) -> Vec<&Call> {
        let calls = self.calls(files);
        let index = self.calls_by_target.get_or_init(|| {
            let mut index: HashMap<PathBuf, Vec<usize>> = HashMap::new();
            for (position, call) in calls.iter().enumerate() {
                call.target
                    .local()
                    .into_iter()
                    .for_each(|path| index.entry(path.to_owned()).or_default().push(position));
            }
            index
        });
        index.get(target).into_iter().flatten().map(|&position| &calls[position]).collect()
    }

    /// Where the call of this name leads, if that is one local directory.
    pub fn target_of(&self, files: &dyn Files, name: &str) -> Option<&Path> {
        let calls = self.calls(files);
        let first = calls.partition_point(|call| call.site.name.as_deref() < Some(name));
        calls.get(first).filter(|call| call.site.name.as_deref() == Some(name))?.target.local()
    }

    /// `None` also when it is declared twice, or an override file that cannot be read may change it.
    pub fn declaration(&self, kind: Kind, name: &str) -> Option<Declaration<'_>> {
        let places = self.index(kind).get(name)?;
        let is_override = |file| self.entries.iter().any(|entry| entry.file == file && entry.is_override);
        if places.get(1).is_some_and(|&(file, _)| !is_override(file)) {
            return None;
        }

        let block = |&(file, position): &(FileId, usize)| Some(&self.files[file.index()].tree()?.body.blocks[position]);
        places.iter().map(block).collect::<Option<_>>().map(Declaration)
    }

    pub fn names(&self, kind: Kind) -> impl Iterator<Item = &String> {
        self.index(kind).keys()
    }

    fn index(&self, kind: Kind) -> &Index {
        let keyword = KEYWORDS[kind as usize];
        self.indexes[kind as usize].get_or_init(|| {
            let mut index = Index::new();
            for entry in &self.entries {
                let file = &self.files[entry.file.index()];
                let blocks = match file.may_open_block(keyword).then(|| file.tree()) {
                    Some(Some(tree)) => &tree.body.blocks,
                    Some(None) if entry.is_override => return Index::new(),
                    _ => continue,
                };

                for (position, block) in blocks.iter().enumerate().filter(|(_, block)| block.kind == keyword) {
                    let names: Vec<&str> = match kind {
                        Kind::Local => block.body.attributes.iter().map(|local| local.name.as_str()).collect(),
                        _ => vec![block.name()],
                    };
                    names
                        .into_iter()
                        .for_each(|name| index.entry(name.to_owned()).or_default().push((file.id, position)));
                }
            }
            index
        })
    }
}
