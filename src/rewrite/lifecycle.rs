//! Adds and drops entries of `lifecycle.ignore_changes`.

use super::{Code, Obstacle, Rewrite};
use crate::base::source::Span;
use crate::syntax::{Block, Expr, ExprKind};
use crate::terraform::{AttrPath, Segment};

pub(super) struct Ignored<'m> {
    block: &'m Block,
    paths: Vec<AttrPath>,
}

impl<'m> Rewrite<'m> {
    /// Does nothing when `all`, the path or a parent of it is listed.
    pub fn ignore_changes(&mut self, block: &'m Block, path: impl Into<AttrPath>) {
        let path = path.into();
        if block.kind != "resource" {
            return self.withhold(Obstacle::NotAResource);
        }
        if self.module.ignores(block, &path) {
            return;
        }

        match self.ignored.iter_mut().find(|ignored| ignored.block.header == block.header) {
            Some(ignored) if ignored.paths.iter().any(|listed| listed.covers(&path)) => {}
            Some(ignored) => ignored.paths.push(path),
            None => self.ignored.push(Ignored { block, paths: vec![path] }),
        }
    }

    /// A list that is left empty goes too, and then a `lifecycle` that is left empty.
    pub(super) fn drop_entries(&mut self) {
        let dropped: Vec<Span> = self.dropped_entries.iter().map(|entry| entry.span).collect();
        let mut places: Vec<_> = dropped.iter().filter_map(|entry| self.module.place(*entry)).collect();
        places.sort_by_key(|place| place.top().header);
        places.dedup_by_key(|place| place.top().header);

        for place in places {
            let (&[block, lifecycle], Some(list)) = (place.blocks.as_slice(), place.argument) else { continue };
            let ExprKind::Tuple(entries) = &list.value.kind else { continue };
            let is_dropped = |entry: &Expr| dropped.contains(&entry.span);
            let has_more = lifecycle.body.member_spans().len() > 1
                || !self.module.comments_in(lifecycle.span()).is_empty()
                || self.change.touches.iter().any(|touch| touch.path.first_name() == Some("lifecycle"));

            if !entries.iter().all(is_dropped) {
                self.remove_items(&list.value, entries, is_dropped);
            } else if has_more {
                self.cut_out(list.span(), lifecycle.body.span, lifecycle.body.attributes.len() == 1);
            } else {
                self.cut_out(lifecycle.span(), block.body.span, false);
            }
        }
    }

    pub(super) fn write_ignored(&mut self) {
        for Ignored { block, paths } in std::mem::take(&mut self.ignored) {
            let list = block.lifecycle("ignore_changes").map(|list| &list.value);
            let all_quoted = list.is_some_and(|list| match &list.kind {
                ExprKind::Tuple(entries) => {
                    !entries.is_empty() && entries.iter().all(|entry| entry.literal().is_some())
                }
                _ => false,
            });
            let entry = |path: &AttrPath| match path.segments() {
                _ if self.old_syntax => Code::string(&path.dotted()),
                [Segment::Name(name)] if all_quoted => Code::string(name),
                _ => Code::source(path.to_string()),
            };

            let entries = paths.iter().map(entry).collect();
            let earlier_steps = self.steps.len();
            self.append(&block.body, "lifecycle.ignore_changes", entries);
            self.steps.truncate(earlier_steps);
            let shown: Vec<String> = paths.iter().map(|path| format!("`{path}`")).collect();
            self.steps.push(format!("ignore changes to {}", shown.join(", ")));
        }
    }
}
