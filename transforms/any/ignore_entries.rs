//! The entries of a resource's `ignore_changes`, for the rules that correct them.

use crate::base::version::Version;
use crate::rewrite::Code;
use crate::rule::{Match, Site};
use crate::syntax::{Expr, ExprKind};
use crate::terraform::{AttrPath, Segment};

/// Earlier releases read these entries differently.
const CURRENT_MEANING: Version = Version([0, 14, 0]);

pub(super) struct Entry<'m> {
    pub expr: &'m Expr,
    pub path: AttrPath,
}

pub(super) fn entries<'m>(site: &Site<'m>) -> Vec<Entry<'m>> {
    let list = site.block.lifecycle("ignore_changes");
    let Some(ExprKind::Tuple(items)) = list.map(|list| &list.value.kind) else { return Vec::new() };
    items.iter().filter_map(|expr| Some(Entry { expr, path: AttrPath::of(expr)? })).collect()
}

/// Asked last, because a question about versions brings in the module's callers.
pub(super) fn has_current_meaning(site: &Site<'_>) -> bool {
    site.module.terraform_versions().effective().is_some_and(|version| version >= CURRENT_MEANING)
}

/// Whether `path` or a parent is listed in exactly this spelling. `Module::ignores` would count the
/// misspelt entry itself.
pub(super) fn is_listed(entries: &[Entry<'_>], path: &AttrPath) -> bool {
    entries.iter().any(|entry| path.segments().starts_with(entry.path.segments()))
}

impl<'m> Entry<'m> {
    /// The path before the last step, when it ends in a name, and the last step.
    pub fn split_last(&self) -> Option<(AttrPath, &Segment)> {
        let (parent, last) = self.path.split_last()?;
        matches!(parent.segments().last()?, Segment::Name(_)).then_some((parent, last))
    }

    pub fn correct(&self, site: &Site<'m>, found: Match, path: &AttrPath) -> Option<Match> {
        let mut rewrite = site.rewrite();
        rewrite.replace(self.expr, &Code::source(path.to_string()));
        found.fix(rewrite)
    }
}
