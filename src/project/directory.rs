//! A module as its neighbours see it: its calls, variables, locals and outputs, with overrides merged.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::calls::{Call, calls_in};
use super::{Files, Tool, has_twin};
use crate::base::source::{FileId, Location, Problem, Span};
use crate::module::{Content, File, Module, ModuleFile, Pins, is_configuration};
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
    /// With override files last.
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
    pub fn read(files: &dyn Files, tool: Tool, path: &Path) -> Self {
        let listing = files.list(path);
        let name_of = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let named = listing.iter().filter(|file| is_configuration(&name_of(file)));

        let mut loaded = Vec::from_iter(named.map(|file| (file, files.text(file))));
        loaded.retain(|(file, text)| text.is_ok() || files.has_file(file));
        if tool == Tool::Terraform && loaded.iter().any(|(file, _)| has_twin(files, file)) {
            loaded.retain(|(file, _)| !ModuleFile::new(FileId::default(), &name_of(file)).is_tofu);
        }

        let texts = loaded.iter().map(|(file, text)| (name_of(file), text.clone())).collect();
        let mut directory = Self::of_files(path, texts, File::outlined);
        // A file in another encoding still shows its calls.
        for (file, (path, _)) in directory.files.iter_mut().zip(loaded) {
            file.salvage(|| files.rough_text(path));
        }
        Self { listing, ..directory }
    }

    pub fn of_texts(path: &Path, texts: Vec<(String, Content)>) -> Self {
        Self::of_files(path, texts, File::new)
    }

    fn of_files(path: &Path, texts: Vec<(String, Content)>, open: fn(FileId, Content) -> File) -> Self {
        let (mut files, mut members) = (Vec::new(), Vec::new());
        for (id, (name, text)) in (0..).map(FileId).zip(texts) {
            // What an override does not say must be certain.
            files.push(if ModuleFile::new(id, &name).is_override { File::new(id, text) } else { open(id, text) });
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

    pub fn with_module<T>(&self, work: impl for<'m> FnOnce(&'m Module<'m>) -> T) -> T {
        work(&Module::new(&self.files, &self.entries, &Pins::default()))
    }

    pub fn location(&self, span: Span) -> Location {
        Location::new(&self.files[span.file.index()].source, span)
    }

    /// Of two with one name, an override's replaces the other.
    pub fn calls(&self, files: &dyn Files) -> &[Call] {
        self.calls.get_or_init(|| {
            let mut calls: Vec<Call> = Vec::new();
            for entry in &self.entries {
                for call in calls_in(files, &self.path, &self.files[entry.file.index()]) {
                    if entry.is_override {
                        calls.retain(|earlier| earlier.site.name != call.site.name);
                    }
                    calls.push(call);
                }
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
        let blocks: Vec<&Block> = places.iter().map(block).collect::<Option<_>>()?;
        (!blocks.iter().any(|block| block.is_broken())).then_some(Declaration(blocks))
    }

    /// Those of the files that may declare something of this kind.
    pub fn problems(&self, kind: Kind) -> impl Iterator<Item = &Problem> {
        let files = self.entries.iter().map(|entry| &self.files[entry.file.index()]);
        files
            .filter(move |file| file.may_open_block(KEYWORDS[kind as usize]) && !file.is_sound(KEYWORDS[kind as usize]))
            .filter_map(File::problem)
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
