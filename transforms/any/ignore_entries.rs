//! The entries of a resource's `ignore_changes`, for the rules that correct them.

use crate::base::version::Version;
use crate::module::{ChangePath, ChangeStep};
use crate::rewrite::Code;
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind};

/// Earlier releases read these entries differently.
const CURRENT_MEANING: Version = Version([0, 14, 0]);

pub(super) struct Entry<'m> {
    pub expr: &'m Expr,
    pub path: ChangePath,
}

pub(super) fn entries<'m>(site: &Site<'m>) -> Vec<Entry<'m>> {
    let list = site.body().block("lifecycle").and_then(|lifecycle| lifecycle.body.value("ignore_changes"));
    let Some(ExprKind::Tuple(items)) = list.map(|list| &list.kind) else { return Vec::new() };
    if site.module.terraform_versions().effective().is_none_or(|version| version < CURRENT_MEANING) {
        return Vec::new();
    }
    items.iter().filter_map(|expr| Some(Entry { expr, path: ChangePath::of(expr)? })).collect()
}

/// Whether `path` or a parent is listed in exactly this spelling. `Module::ignores` would count the
/// misspelt entry itself.
pub(super) fn is_listed(entries: &[Entry<'_>], path: &ChangePath) -> bool {
    entries.iter().any(|entry| path.0.starts_with(&entry.path.0))
}

impl<'m> Entry<'m> {
    /// The path before the last step, when it ends in a name, and the last step.
    pub fn split_last(&self) -> Option<(ChangePath, &ChangeStep)> {
        let (last, parent) = self.path.0.split_last()?;
        matches!(parent.last()?, ChangeStep::Name(_)).then(|| (ChangePath(parent.to_vec()), last))
    }

    pub fn correct(&self, site: &Site<'m>, found: Match, path: &ChangePath) -> Option<Match> {
        let mut rewrite = site.rewrite();
        rewrite.replace(self.expr, &Code::source(path.to_string()));
        found.fix(rewrite)
    }
}
