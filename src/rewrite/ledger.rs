//! Checks each piece of new code, and records what it touches. Every intent passes through here, so a
//! rule cannot leave anything off the record.

use super::change_set::{Mention, Supplier, Touch, TouchKind};
use super::code::{Demand, Style};
use super::{Code, Member, Obstacle, Rewrite};
use crate::base::source::{FileId, Source, Span};
use crate::syntax::{self, Block, Expr, ExprKind};
use crate::terraform::{Address, AttrPath};

const PLAIN: Style<'static> = Style { newline: "\n", unit: "", indent: String::new() };

impl<'m> Rewrite<'m> {
    /// Records a touch of the path `below` whatever holds `span`.
    pub(super) fn touch(&mut self, span: Span, below: &AttrPath, kind: TouchKind) {
        let Some(place) = self.module.place(span) else { return };
        let touch = Touch { block: place.top().header, path: place.path().join(below), kind };

        let drops_entries = kind == TouchKind::Removes && touch.path.covers(&"lifecycle.ignore_changes".into());
        for path in if drops_entries { self.module.ignored_paths(place.top()).to_vec() } else { Vec::new() } {
            self.change.touches.push(Touch { path, kind: TouchKind::StopsIgnoring, ..touch });
        }
        self.change.touches.push(touch);
    }

    /// Admits a value that is written at `span`, or at the path `below` the body there.
    pub(super) fn admit(&mut self, value: &Code, span: Span, below: &AttrPath) {
        let text = value.render(&PLAIN);
        if self.old_syntax && !is_old_syntax(&text) {
            self.withhold(Obstacle::OldSyntax);
        }
        self.admit_copies(value, span);
        self.touch(span, below, TouchKind::Sets);

        let Ok(tree) = syntax::parse(&Source::new("", format!("value = {text}\n")), FileId::default()) else { return };
        let written = &tree.body.attributes[0].value;
        match self.change.touches.last().filter(|touch| touch.path == "lifecycle.ignore_changes".into()) {
            Some(&Touch { block, .. }) => {
                let touch = |path| Touch { block, path, kind: TouchKind::Ignores };
                self.change.touches.extend(entries(written).into_iter().map(touch));
            }
            None => {
                let Some(block) = self.module.block_around(span).map(|block| block.header) else { return };
                self.change.mentions.extend(mentions([written]).into_iter().map(|address| Mention { block, address }));
            }
        }
    }

    /// Admits a member that is added at the path `below` the body at `span`.
    pub(super) fn admit_member(&mut self, member: &Member, span: Span, below: &AttrPath) {
        let path = below.join(&AttrPath::named(member.name()));
        match member {
            Member::Attribute { value, .. } => self.admit(value, span, &path),
            Member::Block { members, .. } => {
                self.touch(span, &path, TouchKind::Sets);
                members.iter().for_each(|inner| self.admit_member(inner, span, &path));
            }
            Member::BlankLine => {}
        }
    }

    /// Admits a top-level block that `user` will refer to.
    pub(super) fn admit_block(&mut self, block: &Member, user: &Block) {
        block.values().into_iter().for_each(|value| self.admit_copies(value, user.header));

        let source = Source::new("", block.render(&PLAIN, false));
        let Ok(tree) = syntax::parse(&source, FileId::default()) else { return self.withhold(Obstacle::BreaksLayout) };
        for added in &tree.body.blocks {
            let code = |value: &Expr| syntax::fingerprint(source.slice(value.unwrapped().span));
            self.change.suppliers.push(Supplier {
                address: added.address(),
                user: user.header,
                conditions: Some(added.conditions().map(|it| (it.name.clone(), code(&it.value))).collect()),
                mentions: mentions(added.evaluated()),
            });
        }
    }

    /// Says that `user` will get from an existing block what it fetched itself until now.
    pub fn hand_over(&mut self, user: &Block, existing: &Block) {
        let address = existing.address();
        let mentions = vec![address.clone()];
        self.change.suppliers.push(Supplier { address, user: user.header, conditions: None, mentions });
    }

    /// The user's code must not fail in its new place where it worked in the old.
    pub(super) fn admit_copies(&mut self, value: &Code, destination: Span) {
        for (span, demand) in value.copies() {
            if self.module.guard_around(span).is_some_and(|guard| !guard.contains(destination)) {
                self.withhold(Obstacle::DropsGuard);
            }
            if demand != Demand::Any && self.module.may_be_null(span) {
                self.withhold(Obstacle::MayBeNull);
            }
            if demand == Demand::File && !self.is_read_as_file(span) {
                self.change.files_read.push(span);
            }
        }
    }

    /// Whether the module reads this file already, so that reading it again cannot be what fails.
    fn is_read_as_file(&self, path: Span) -> bool {
        let Some(place) = self.module.place(path) else { return false };
        let reads = |expr: &&Expr| matches!(&expr.kind, ExprKind::Call { name, .. } if Demand::of_function(name) == Demand::File);
        place.exprs.iter().rev().skip(1).any(reads)
    }
}

/// What an `ignore_changes` list, or one entry of it, covers. The empty path is everything.
fn entries(written: &Expr) -> Vec<AttrPath> {
    match &written.kind {
        ExprKind::Tuple(items) => items.iter().flat_map(entries).collect(),
        _ => vec![AttrPath::of(written).filter(|path| *path != "all".into()).unwrap_or_default()],
    }
}

fn mentions<'e>(exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Address> {
    let references = exprs.into_iter().flat_map(Expr::descendants).filter_map(Address::of_reference);
    references.map(|(address, _)| address).collect()
}

fn is_old_syntax(value: &str) -> bool {
    value.trim_start_matches(['[', ' ', '\n']).starts_with(['"', '<'])
        || matches!(value, "true" | "false")
        || value.parse::<f64>().is_ok()
}
