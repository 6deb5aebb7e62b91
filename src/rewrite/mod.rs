//! Turns a rule's intents into edits. All layout lives here: indentation, alignment, commas and
//! line endings.
//!
//! An intent that cannot be carried out soundly withholds the whole rewrite, and the finding is then
//! reported without a fix. That covers edits in locals, and edits that would drop a comment or a guard.

mod additions;
mod align;
mod blocks;
mod change_set;
mod code;
pub(crate) mod draft;
mod ignore_comment;
mod ledger;
mod lifecycle;
mod lines;
mod lists;
mod maps;
mod member;
mod moves;
mod obstacle;
mod regions;
mod removal;
mod rename;
mod resources;
mod strings;
#[cfg(test)]
mod tests;

pub(crate) use change_set::{ChangeSet, Claim, Mention, Supplier, Touch, TouchKind};
pub(crate) use code::{Code, Demand, Fragment};
pub(crate) use ignore_comment::CommentPlaces;
pub(crate) use maps::plain_object;
pub(crate) use member::{Comments, Member};
pub(crate) use obstacle::Obstacle;
pub(crate) use rename::OldName;

use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::module::Module;
use crate::syntax::{Attribute, Block, Expr};
use crate::terraform::AttrPath;
use code::Style;
use regions::{Reach, Splice};

pub(crate) struct Rewrite<'m> {
    module: &'m Module<'m>,
    /// The module runs only on Terraform 0.11.
    old_syntax: bool,
    may_edit_locals: bool,
    splices: Vec<Splice>,
    /// New top-level blocks after another, or at the end of a file.
    appended: Vec<Edit>,
    additions: Vec<additions::Addition<'m>>,
    defaults: Vec<maps::Defaults<'m>>,
    ignored: Vec<lifecycle::Ignored<'m>>,
    /// Entries of `ignore_changes` that go away.
    dropped_entries: Vec<&'m Expr>,
    /// One phrase for each intent, for the title.
    steps: Vec<String>,
    change: ChangeSet,
    obstacle: Option<Obstacle>,
}

impl<'m> Rewrite<'m> {
    pub fn new(module: &'m Module<'m>, old_syntax: bool) -> Self {
        let (splices, additions, ignored, dropped_entries, steps, change) = Default::default();
        let (may_edit_locals, appended, defaults, obstacle) = Default::default();
        Self {
            module,
            old_syntax,
            may_edit_locals,
            splices,
            appended,
            additions,
            defaults,
            ignored,
            dropped_entries,
            steps,
            change,
            obstacle,
        }
    }

    /// For a rule that has shown what every reader of the local would get.
    pub fn allow_locals(&mut self) {
        self.may_edit_locals = true;
    }

    /// Replaces the title that is made from the intents.
    pub fn title(&mut self, title: impl Into<String>) {
        self.change.title = title.into();
    }

    /// Keeps this change out of a pass that applies another with the same claim.
    pub fn claim(&mut self, name: impl Into<String>) {
        self.change.claims.push(Claim::Name(name.into()));
    }

    /// The finding is then reported without a fix.
    pub fn withhold(&mut self, obstacle: impl Into<Obstacle>) {
        self.obstacle.get_or_insert(obstacle.into());
    }

    pub fn replace(&mut self, expr: &Expr, value: &Code) {
        let text = value.render(&self.style_at(expr.span));
        if text == self.module.slice(expr.span) {
            return;
        }

        self.admit(value, expr.span, &AttrPath::default());
        self.steps.push(format!("write `{}`", abridged(&text)));
        self.splice_within(Reach::Value, expr.span, text);
    }

    /// Replaces the last step of a reference, given its `attribute_span`.
    pub fn swap_attribute(&mut self, attribute_span: Span, name: &str) {
        self.touch(attribute_span, &AttrPath::default(), TouchKind::Sets);
        self.steps.push(format!("use `.{name}` instead of `.{}`", self.module.slice(attribute_span)));
        self.splice_within(Reach::Value, attribute_span, name);
    }

    /// Adds a top-level block above the one that will use it, and above that one's comments.
    pub fn add_above(&mut self, user: &Block, block: &Member) {
        self.admit_block(block, user);
        self.steps.push(format!("add `{}`", block.name()));

        let style = self.style_at(user.header);
        let start = self.start_with_comments(user.span());
        self.splice(user.header.at(start), block.render(&style, false) + style.newline);
    }

    /// `Ok(None)` when everything asked for is already so.
    pub fn finish(mut self) -> Result<Option<ChangeSet>, Obstacle> {
        self.drop_entries();
        self.write_ignored();
        self.write_additions();
        self.write_defaults();
        if let Some(obstacle) = self.obstacle.take() {
            return Err(obstacle);
        }

        self.write_edits()?;
        self.write_appended();
        if self.change.title.is_empty() {
            self.steps.dedup();
            self.change.title = self.steps.join(", and ");
        }
        Ok((!self.change.edits.is_empty()).then_some(self.change))
    }

    fn splice(&mut self, span: Span, text: impl Into<String>) {
        self.splice_within(Reach::Members, span, text);
    }

    fn splice_within(&mut self, reach: Reach, span: Span, text: impl Into<String>) {
        self.splices.push(Splice { edit: Edit { span, text: text.into() }, reach });
    }

    /// The layout of the line on which `span` starts.
    fn style_at(&self, span: Span) -> Style<'m> {
        let source = self.module.source(span);
        let indent_of_first_member = |block: &Block| {
            let starts_line = |member: &Span| source.starts_line(member.start());
            let argument = block.body.attributes.iter().map(Attribute::span).find(starts_line);
            let nested = block.body.blocks.iter().map(Block::span).find(starts_line);

            let first = argument.into_iter().chain(nested).min()?;
            source.indent_at(first.start()).strip_prefix(source.indent_at(block.header.start()))
        };

        let unit = self.module.block_around(span).and_then(indent_of_first_member).filter(|unit| !unit.is_empty());
        let indent = source.indent_at(span.start()).to_owned();
        Style { newline: source.newline_at(span.start()), unit: unit.unwrap_or("  "), indent }
    }
}

/// Short enough for a title.
fn abridged(code: &str) -> String {
    const MAX_CHARS: usize = 70;
    let one_line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    match one_line.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("{}…", &one_line[..cut]),
        None => one_line,
    }
}
