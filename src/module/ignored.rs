//! What a block's `ignore_changes` covers.

use super::Module;
use crate::syntax::{Block, ExprKind};
use crate::terraform::AttrPath;

impl Module<'_> {
    /// Whether the block's `ignore_changes` has `all`, `path` or a parent of it.
    pub fn ignores(&self, block: &Block, path: impl Into<AttrPath>) -> bool {
        let path = path.into();
        self.ignored_paths(block).iter().any(|listed| listed.covers(&path))
    }

    /// The entries of `ignore_changes`, in any of their spellings. `all` is the empty path.
    pub fn ignored_paths(&self, block: &Block) -> Vec<AttrPath> {
        let Some(list) = block.lifecycle("ignore_changes") else { return Vec::new() };
        let ExprKind::Tuple(entries) = &list.value.kind else {
            let is_all = self.slice(list.value.span).trim_matches('"') == "all";
            return is_all.then(AttrPath::default).into_iter().collect();
        };

        let paths = entries.iter().filter_map(|entry| match entry.literal() {
            Some("*") => Some(AttrPath::default()),
            _ => AttrPath::of(entry),
        });
        paths.collect()
    }
}
