//! Turns raw splices into finished edits, one region at a time.
//!
//! A region is the least text that an edit can disturb the alignment of. Keeping it small lets many
//! fixes share a block in one pass, each at a cost that does not grow with the block.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::change_set::Claim;
use super::{Obstacle, Rewrite, align};
use crate::base::edit::{self, Edit};
use crate::base::source::Span;
use crate::syntax::lexer::Lexer;
use crate::syntax::{Body, ExprKind};

pub(super) struct Splice {
    pub edit: Edit,
    pub reach: Reach,
}

/// What a splice changes besides its own text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// It adds, removes or renames a member.
    Members,
    /// It adds a block above a closing brace that is alone on its line.
    LastBlock,
    /// It stays within a value.
    Value,
    /// Likewise, in a use that is carried along, which may be in a local.
    Use,
    /// It changes a label, or inserts list items that bring their own comma.
    Nothing,
}

#[derive(Clone, Copy)]
struct Region {
    span: Span,
    has_rows: bool,
}

impl Rewrite<'_> {
    pub(super) fn write_edits(&mut self) -> Result<(), Obstacle> {
        let splices = std::mem::take(&mut self.splices);
        let mut by_block: BTreeMap<Span, Vec<&Splice>> = BTreeMap::new();
        for splice in &splices {
            let block = self.module.block_at_or_after(splice.edit.span).ok_or(Obstacle::OutsideBlocks)?;
            let is_shared = block.kind == "variable" || (block.kind == "locals" && !self.may_edit_locals);
            if is_shared && splice.reach != Reach::Use {
                return Err(Obstacle::InSharedValue);
            }
            by_block.entry(block.span()).or_default().push(splice);
        }

        // A comment may move from one region to another.
        let mut lost_comments = BTreeMap::new();
        for (block, splices) in by_block {
            for region in self.regions(block, &splices) {
                self.change.claims.push(Claim::Text { block, region: region.span });

                let inside = Vec::from_iter(splices.iter().filter(|splice| region.span.contains(splice.edit.span)));
                let region = match inside[..] {
                    // It needs the region to itself, but moves no `=` or comment there.
                    [Splice { edit, reach: Reach::LastBlock }] => Region { span: edit.span, has_rows: true },
                    _ => region,
                };

                let old = self.module.slice(region.span);
                let new = laid_out(region, old, &Vec::from_iter(inside.iter().map(|splice| &splice.edit)))?;
                count_comments(old, 1, &mut lost_comments)?;
                count_comments(&new, -1, &mut lost_comments)?;

                self.change.edits.extend(edit::between(region.span, old, &new));
            }
        }
        if lost_comments.values().any(|&count| count > 0) { Err(Obstacle::DropsComment) } else { Ok(()) }
    }

    /// In order, and each splice lies in exactly one.
    fn regions(&self, block: Span, splices: &[&Splice]) -> Vec<Region> {
        let narrow: Option<Vec<Region>> = splices.iter().map(|splice| self.narrow_region(splice)).collect();
        let Some(mut regions) = narrow else {
            let source = self.module.source(block);
            let start =
                if source.starts_line(block.start()) { source.line_start(block.start()) } else { block.start() };
            let start = splices.iter().map(|splice| splice.edit.span.start()).fold(start, usize::min);
            let span = block.with(start..self.tail(block.at(block.end())).line_end);
            return vec![Region { span, has_rows: true }];
        };

        regions.sort_by_key(|region| (region.span.start(), Reverse(region.span.end())));
        regions.dedup_by(|inner, outer| outer.span.contains(inner.span));
        regions
    }

    /// `None` when it takes the whole top-level block.
    fn narrow_region(&self, splice: &Splice) -> Option<Region> {
        let Splice { edit, reach } = splice;
        let place = self.module.place(edit.span)?;
        // A trailing comment is aligned with those of the lines around it.
        let stays_on_a_plain_line = |span: Span| {
            !edit.text.contains('\n') && !self.module.slice(span).contains('\n') && !self.has_comment_after(span)
        };

        let is_collection = |kind: &ExprKind| matches!(kind, ExprKind::Tuple(_) | ExprKind::Object(_));
        let item = place.exprs.windows(2).rfind(|pair| is_collection(&pair[0].kind)).map(|pair| &pair[1]);
        match (reach, item.or(place.exprs.first())) {
            (Reach::Nothing, _) => return Some(Region { span: edit.span, has_rows: false }),
            (Reach::Value | Reach::Use, Some(value)) if stays_on_a_plain_line(value.span) => {
                return Some(Region { span: value.span, has_rows: false });
            }
            _ => {}
        }

        let objects = place.exprs.iter().filter_map(|expr| match &expr.kind {
            ExprKind::Object(body) => Some(&**body),
            _ => None,
        });
        let bodies = place.blocks[1..].iter().map(|block| &*block.body).chain(objects);
        let holds_edit = |body: &&Body| body.span.start() < edit.span.start() && edit.span.end() < body.span.end();
        bodies.rev().filter(holds_edit).find_map(|body| {
            let has_rows = self.has_lines_of_its_own(body.span);
            (has_rows || stays_on_a_plain_line(body.span)).then_some(Region { span: body.span, has_rows })
        })
    }

    /// Whether nothing of a body shares a line with its braces.
    fn has_lines_of_its_own(&self, body: Span) -> bool {
        let opening = self.tail(body.at(body.start() + 1));
        let closing = body.at(body.end() - 1);
        opening.ends_line
            && opening.comments.is_empty()
            && self.module.source(body).starts_line(closing.start())
            && !self.has_comment_after(closing)
    }

    pub(super) fn has_comment_after(&self, span: Span) -> bool {
        let line_end = self.module.source(span).next_line_start(span.end());
        !self.module.comments_in(span.with(span.end()..line_end)).is_empty()
    }
}

/// The text of a region after its edits, realigned.
fn laid_out(region: Region, old: &str, raw: &[&Edit]) -> Result<String, Obstacle> {
    let origin = region.span.start();
    let new = edit::apply(old, origin, raw.iter().copied()).ok_or(Obstacle::BreaksLayout)?;
    Ok(if region.has_rows { align::realigned(old, &new, origin, raw) } else { new })
}

/// Adds `weight` to the count of each comment. Fails on an unclosed string, heredoc or bracket.
fn count_comments(text: &str, weight: isize, counts: &mut BTreeMap<String, isize>) -> Result<(), Obstacle> {
    let mut lexer = Lexer::new(text);
    for token in lexer.by_ref().filter(|token| token.kind.is_comment()) {
        *counts.entry(text[token.range].replace('\r', "")).or_default() += weight;
    }
    lexer.finish().map_err(|_| Obstacle::BreaksLayout)
}
