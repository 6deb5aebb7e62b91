//! A module's texts as the hazard tests see and edit them. It reads only syntax, so that it cannot share a
//! mistake with the records that the gate judges.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Texts;
use crate::base::edit;
use crate::base::source::{FileId, Source, Span};
use crate::engine::Fix;
use crate::syntax::{self, Block, Body, Expr, ExprKind, Tree};
use crate::terraform::Address;

pub(super) struct Outline {
    pub texts: Texts,
    trees: Vec<Tree>,
}

/// What a fix does to one top-level block.
#[derive(Debug)]
pub(super) struct Difference {
    /// The arguments and kinds of block that are new, gone, or in both and written otherwise.
    pub added: BTreeSet<String>,
    pub removed: BTreeSet<String>,
    pub rewritten: BTreeSet<String>,
    /// The new entries of `ignore_changes`.
    pub ignored: BTreeSet<String>,
}

impl Difference {
    pub fn changed(&self) -> impl Iterator<Item = &String> {
        self.added.iter().chain(&self.removed).chain(&self.rewritten)
    }
}

impl Outline {
    /// `None` when a file does not parse.
    pub fn new(texts: Texts) -> Option<Self> {
        let parse = |(index, (path, text)): (usize, &(_, String))| {
            syntax::parse(&Source::new(path, text), FileId(index.try_into().unwrap())).ok()
        };
        Some(Self { trees: texts.iter().enumerate().map(parse).collect::<Option<_>>()?, texts })
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.trees.iter().flat_map(|tree| &tree.body.blocks)
    }

    pub fn block(&self, address: &Address) -> Option<&Block> {
        self.blocks().find(|block| block.address() == *address)
    }

    pub fn code(&self, span: Span) -> &str {
        &self.texts[span.file.index()].1[span.range()]
    }

    pub fn after(&self, fix: &Fix) -> Self {
        let mut texts = self.texts.clone();
        for file in &fix.files {
            let (_, text) =
                texts.iter_mut().find(|(path, _)| path.file_name() == file.source.path.file_name()).unwrap();
            *text = edit::apply(text, 0, &file.edits).unwrap();
        }
        Self::new(texts).unwrap()
    }

    pub fn difference(&self, after: &Self, address: &Address) -> Difference {
        let (old, new) = (self.members(address), after.members(address));
        let names = |members: &BTreeSet<(String, String)>| members.iter().map(|(name, _)| name.clone()).collect();
        let (old_names, new_names): (BTreeSet<String>, BTreeSet<String>) = (names(&old), names(&new));

        Difference {
            added: &new_names - &old_names,
            removed: &old_names - &new_names,
            rewritten: &names(&(&old ^ &new)) & &(&old_names & &new_names),
            ignored: &after.ignored(address) - &self.ignored(address),
        }
    }

    fn members(&self, address: &Address) -> BTreeSet<(String, String)> {
        let body = &self.block(address).unwrap().body;
        let arguments = body.attributes.iter().map(|argument| (argument.name.as_str(), argument.value.span));
        let blocks = body.blocks.iter().map(|block| (block.generated_kind(), block.body.span));

        let members = arguments.chain(blocks).filter(|(name, _)| !matches!(*name, "lifecycle" | "depends_on"));
        members.map(|(name, span)| (name.to_owned(), syntax::fingerprint(self.code(span)))).collect()
    }

    fn ignored(&self, address: &Address) -> BTreeSet<String> {
        match self.block(address).unwrap().lifecycle("ignore_changes").map(|list| &list.value.kind) {
            Some(ExprKind::Tuple(entries)) => entries.iter().map(|entry| self.code(entry.span).to_owned()).collect(),
            _ => BTreeSet::new(),
        }
    }

    /// How many expressions would fail if `address` had no instance.
    pub fn unguarded_references(&self, address: &Address) -> usize {
        let values = self.blocks().flat_map(|block| values_in(&block.body));
        let all: Vec<&Expr> = values.flat_map(Expr::descendants).collect();
        let is_try = |expr: &&&Expr| matches!(&expr.kind, ExprKind::Call { name, .. } if name == "try");
        let guards: Vec<_> = all.iter().filter(is_try).map(|call| call.span).collect();

        let references = all.iter().filter(|expr| Address::of_reference(expr).is_some_and(|(it, _)| it == *address));
        references.filter(|expr| !guards.iter().any(|guard| guard.contains(expr.span))).count()
    }

    /// The texts with a stretch of the file of `block` replaced.
    pub fn spliced(&self, block: &Block, range: Range<usize>, code: &str) -> Texts {
        let mut texts = self.texts.clone();
        texts[block.header.file.index()].1.replace_range(range, code);
        texts
    }

    /// `None` for a block on one line, which can hold only one argument.
    pub fn with_member(&self, block: &Block, member: &str) -> Option<Texts> {
        let end = block.body.span.end() - 1;
        self.code(block.body.span).contains('\n').then(|| self.spliced(block, end..end, &format!("{member}\n")))
    }

    /// `None` also when the argument is there already.
    pub fn with_lifecycle(&self, block: &Block, name: &str, value: &str) -> Option<Texts> {
        match block.body.block("lifecycle") {
            Some(_) if block.lifecycle(name).is_some() => None,
            Some(lifecycle) => self.with_member(lifecycle, &format!("{name} = {value}")),
            None => self.with_member(block, &format!("lifecycle {{\n{name} = {value}\n}}")),
        }
    }

    pub fn with_code_after(&self, block: &Block, code: &str) -> Texts {
        let end = self.texts[block.header.file.index()].1.len();
        self.spliced(block, end..end, &format!("\n{code}\n"))
    }

    pub fn with_file(&self, name: &str, text: String) -> Texts {
        let others = self.texts.iter().filter(|(path, _)| !path.ends_with(name)).cloned();
        others.chain([(self.texts[0].0.with_file_name(name), text)]).collect()
    }
}

/// The values of the arguments at any depth, without those that only order or repeat blocks.
pub(super) fn values_in(body: &Body) -> Vec<&Expr> {
    let is_meta = |name: &str| matches!(name, "lifecycle" | "depends_on" | "provider" | "count" | "for_each");
    let own = body.attributes.iter().filter(|argument| !is_meta(&argument.name)).map(|argument| &argument.value);
    let nested = body.blocks.iter().filter(|block| !is_meta(&block.kind)).flat_map(|block| values_in(&block.body));
    own.chain(nested).collect()
}
