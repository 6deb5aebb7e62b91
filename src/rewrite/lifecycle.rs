//! Adds entries to `lifecycle.ignore_changes`.

use super::{Code, Rewrite};
use crate::module::{ChangePath, ChangeStep};
use crate::syntax::{Block, ExprKind};

pub(super) struct Ignored<'m> {
    block: &'m Block,
    paths: Vec<ChangePath>,
}

impl<'m> Rewrite<'m> {
    /// Does nothing when `all`, the path or a parent of it is listed.
    pub fn ignore_changes(&mut self, block: &'m Block, path: &ChangePath) {
        if block.kind != "resource" {
            return self.block("only resources have `ignore_changes`");
        }
        if self.module.ignores(block, path) {
            return;
        }
        match self.ignored.iter_mut().find(|ignored| ignored.block.header == block.header) {
            Some(ignored) if ignored.paths.iter().any(|listed| listed.covers(path)) => {}
            Some(ignored) => ignored.paths.push(path.clone()),
            None => self.ignored.push(Ignored { block, paths: vec![path.clone()] }),
        }
    }

    pub(super) fn write_ignored(&mut self) {
        for Ignored { block, paths } in std::mem::take(&mut self.ignored) {
            let list = block.body.block("lifecycle").and_then(|lifecycle| lifecycle.body.value("ignore_changes"));
            let all_quoted = list.is_some_and(|list| match &list.kind {
                ExprKind::Tuple(entries) => {
                    !entries.is_empty() && entries.iter().all(|entry| entry.literal().is_some())
                }
                _ => false,
            });
            let entry = |path: &ChangePath| match path.0.as_slice() {
                _ if self.old_syntax => Code::string(&path.dotted()),
                [ChangeStep::Name(name)] if all_quoted => Code::string(name),
                _ => Code::source(path.to_string()),
            };
            let entries = paths.iter().map(entry).collect();
            let earlier_steps = self.steps.len();
            self.append(&block.body, &["lifecycle", "ignore_changes"], entries);
            self.steps.truncate(earlier_steps);
            let shown: Vec<String> = paths.iter().map(|path| format!("`{path}`")).collect();
            self.steps.push(format!("ignore changes to {}", shown.join(", ")));
        }
    }
}
