//! What a block's `ignore_changes` covers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::Module;
use crate::base::source::Span;
use crate::syntax::{Attribute, Block, ExprKind};
use crate::terraform::AttrPath;

/// Each finding in a block asks about the same list.
#[derive(Default)]
struct Lists(RefCell<HashMap<Span, Rc<[AttrPath]>>>);

impl Module<'_> {
    /// Whether the block's `ignore_changes` has `all`, `path` or a parent of it.
    pub fn ignores(&self, block: &Block, path: impl Into<AttrPath>) -> bool {
        let path = path.into();
        self.ignored_paths(block).iter().any(|listed| listed.covers(&path))
    }

    /// The entries of `ignore_changes`, in any of their spellings. `all` is the empty path.
    pub fn ignored_paths(&self, block: &Block) -> Rc<[AttrPath]> {
        let Some(list) = block.lifecycle("ignore_changes") else { return Rc::default() };

        let lists = self.memo(Lists::default);
        lists.0.borrow_mut().entry(list.span()).or_insert_with(|| self.paths_in(list)).clone()
    }

    fn paths_in(&self, list: &Attribute) -> Rc<[AttrPath]> {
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
