//! Turns a rule's intents into edits. All layout lives here: indentation, alignment, commas and
//! line endings.
//!
//! An intent that cannot be carried out soundly withholds the whole rewrite, and the finding is then
//! reported without a fix. That covers edits in locals and edits that would drop a comment.

mod align;
mod code;
mod lifecycle;
mod lines;
mod lists;
mod members;
mod obstacle;
mod removal;
mod strings;

use std::collections::BTreeMap;

pub(crate) use code::{Code, Comments, Fragment, Member};
pub(crate) use obstacle::Obstacle;

use crate::base::edit::{self, Edit};
use crate::base::source::Span;
use crate::module::Module;
use crate::syntax::lexer::Lexer;
use crate::syntax::{Attribute, Block, Expr};
use code::Style;

/// Finished edits.
#[derive(Clone, Debug)]
pub(crate) struct ChangeSet {
    /// What it does, as an instruction.
    pub title: String,
    pub edits: Vec<Edit>,
    /// Two changes that share a claim are never applied in the same pass.
    pub claims: Vec<String>,
}

pub(crate) struct Rewrite<'m> {
    module: &'m Module<'m>,
    /// The module runs only on Terraform 0.11.
    old_syntax: bool,
    edits: Vec<Edit>,
    additions: Vec<members::Addition<'m>>,
    ignored: Vec<lifecycle::Ignored<'m>>,
    steps: Vec<String>,
    title: Option<String>,
    claims: Vec<String>,
    obstacle: Option<Obstacle>,
}

impl<'m> Rewrite<'m> {
    pub fn new(module: &'m Module<'m>, old_syntax: bool) -> Self {
        let (edits, additions, ignored, steps, claims) = Default::default();
        Self { module, old_syntax, edits, additions, ignored, steps, title: None, claims, obstacle: None }
    }

    /// Replaces the title that is made from the intents.
    pub fn title(&mut self, title: impl Into<String>) {
        self.title = Some(title.into());
    }

    /// Keeps this change out of a pass that applies another with the same claim.
    pub fn claim(&mut self, claim: impl Into<String>) {
        self.claims.push(claim.into());
    }

    /// The finding is then reported without a fix.
    pub fn withhold(&mut self, obstacle: impl Into<Obstacle>) {
        self.obstacle.get_or_insert(obstacle.into());
    }

    pub fn replace(&mut self, expr: &Expr, value: &Code) {
        self.check_syntax(value);
        let text = value.render(&self.style_at(expr.span));
        if text != self.module.slice(expr.span) {
            self.steps.push(format!("write `{}`", abridged(&text)));
            self.splice(expr.span, text);
        }
    }

    pub fn rename(&mut self, attribute: &Attribute, name: &str) {
        self.steps.push(format!("rename `{}` to `{name}`", attribute.name));
        let quoted = self.module.slice(attribute.name_span).starts_with('"');
        self.splice(attribute.name_span, if quoted { crate::syntax::quote(name) } else { Code::key(name) });
    }

    /// Replaces the last step of a reference, given its `attribute_span`.
    pub fn swap_attribute(&mut self, attribute_span: Span, name: &str) {
        self.steps.push(format!("use `.{name}` instead of `.{}`", self.module.slice(attribute_span)));
        self.splice(attribute_span, name);
    }

    /// Adds a top-level block above `neighbour` and its comments.
    pub fn add_above(&mut self, neighbour: &Block, block: &Member) {
        let style = self.style_at(neighbour.header);
        let start = self.start_with_comments(neighbour.span());
        self.steps.push(format!("add `{}`", block.name()));
        self.splice(neighbour.header.at(start), block.render(&style, false) + style.newline);
    }

    /// `Ok(None)` when everything asked for is already so.
    pub fn finish(mut self) -> Result<Option<ChangeSet>, Obstacle> {
        self.write_ignored();
        self.write_additions();
        if let Some(obstacle) = self.obstacle.take() {
            return Err(obstacle);
        }
        let mut by_block: BTreeMap<Span, Vec<&Edit>> = BTreeMap::new();
        for edit in &self.edits {
            let block = self.module.block_at_or_after(edit.span).ok_or(Obstacle::OutsideBlocks)?;
            if matches!(block.kind.as_str(), "locals" | "variable") {
                return Err(Obstacle::InSharedValue);
            }
            by_block.entry(block.span()).or_default().push(edit);
        }
        let mut edits = Vec::new();
        for (block, raw) in &by_block {
            edits.extend(self.laid_out(*block, raw)?);
            self.claims.push(format!("{}:{}", block.file.0, block.start()));
        }
        self.steps.dedup();
        let title = self.title.unwrap_or_else(|| self.steps.join(", and "));
        Ok((!edits.is_empty()).then_some(ChangeSet { title, edits, claims: self.claims }))
    }

    /// Applies one top-level block's edits, realigns it, and returns the difference.
    fn laid_out(&self, block: Span, raw: &[&Edit]) -> Result<Vec<Edit>, Obstacle> {
        let source = self.module.source(block);
        let first_edit = raw.iter().map(|edit| edit.span.start()).min().unwrap_or(block.start());
        let start = if source.starts_line(block.start()) { source.line_start(block.start()) } else { block.start() };
        let region = block.with(start.min(first_edit)..self.tail(block.at(block.end())).line_end);
        let old = source.slice(region);
        let unsound = || Obstacle::BreaksLayout;
        let spliced = edit::apply(old, region.start(), raw.iter().copied()).ok_or_else(unsound)?;
        let new = align::realigned(old, &spliced, region.start(), raw);
        let kept = comments(&new).ok_or_else(unsound)?;
        if comments(old).ok_or_else(unsound)?.iter().any(|(comment, count)| kept.get(comment) < Some(count)) {
            return Err(Obstacle::DropsComment);
        }
        Ok(edit::between(region, old, &new))
    }

    fn splice(&mut self, span: Span, text: impl Into<String>) {
        self.edits.push(Edit { span, text: text.into() });
    }

    fn check_syntax(&mut self, value: &Code) {
        let style = Style { newline: "\n", unit: "", indent: String::new() };
        if self.old_syntax && !is_old_syntax(&value.render(&style)) {
            self.withhold(Obstacle::OldSyntax);
        }
    }

    /// The layout of the line on which `span` starts.
    fn style_at(&self, span: Span) -> Style<'m> {
        let source = self.module.source(span);
        let indent_of_first_member = |block: &Block| {
            let first = block.body.member_spans().into_iter().find(|member| source.starts_line(member.start()))?;
            source
                .indent_at(first.start())
                .strip_prefix(source.indent_at(block.header.start()))
                .filter(|unit| !unit.is_empty())
        };
        let unit = self.module.block_around(span).and_then(indent_of_first_member).unwrap_or("  ");
        Style { newline: source.newline_at(span.start()), unit, indent: source.indent_at(span.start()).to_owned() }
    }
}

/// How often each comment occurs. `None` when the text has an unclosed string, heredoc or bracket.
fn comments(text: &str) -> Option<BTreeMap<String, usize>> {
    let mut lexer = Lexer::new(text);
    let mut counts = BTreeMap::new();
    for token in lexer.by_ref().filter(|token| token.kind.is_comment()) {
        *counts.entry(text[token.range].replace('\r', "")).or_default() += 1;
    }
    lexer.finish().ok().map(|()| counts)
}

fn is_old_syntax(value: &str) -> bool {
    value.trim_start_matches(['[', ' ', '\n']).starts_with(['"', '<'])
        || matches!(value, "true" | "false")
        || value.parse::<f64>().is_ok()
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
