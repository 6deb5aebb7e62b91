//! A safe fix leaves every value that the user wrote in charge.

use super::Proposal;
use crate::base::truth::Truth;
use crate::rewrite::TouchKind;
use crate::rule::Doubt;
use crate::syntax::Block;
use crate::terraform::AttrPath;

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let resumed = fix.touches(&[TouchKind::StopsIgnoring]).map(|(_, touch)| Doubt::StopsIgnoring(touch.path.clone()));
    [ignored_value(fix), move_to_ignored_path(fix)].into_iter().flatten().chain(resumed).collect()
}

fn ignored_value<'m>(fix: &Proposal<'_, 'm>) -> Option<Doubt> {
    let values = fix.module.values();
    let is_written = |block: &'m Block, path: &AttrPath| {
        let by_fix = fix.touches(&[TouchKind::Sets]).any(|(_, touch)| touch.path.overlaps(path));
        if path.is_empty() || by_fix {
            return Truth::Yes;
        }
        // An index into a `dynamic` block is unknown, but the argument may be in none of them.
        values.is_set(&block.body, path).min(values.is_set(&block.body, path.without_indexes()))
    };

    let ignored =
        fix.touches(&[TouchKind::Ignores]).map(|(block, touch)| (is_written(block, &touch.path), &touch.path));
    match ignored.min_by_key(|(is_written, _)| !*is_written)? {
        (Truth::Yes, path) => Some(Doubt::IgnoresWritten(path.clone())),
        (Truth::Unknown, path) => Some(Doubt::MayIgnoreWritten(path.clone())),
        (Truth::No, _) => None,
    }
}

fn move_to_ignored_path(fix: &Proposal<'_, '_>) -> Option<Doubt> {
    // Nothing is lost when the value was ignored where it came from.
    let mut sources = fix.touches(&[TouchKind::Removes]);
    sources.find(|(block, touch)| !fix.module.ignores(block, &touch.path))?;

    let is_ignored = |block, path| fix.module.ignored_paths(block).iter().any(|listed| listed.overlaps(path));
    let mut targets = fix.touches(&[TouchKind::Sets]).filter(|(_, touch)| touch.path.first_name() != Some("lifecycle"));
    targets
        .find(|(block, touch)| is_ignored(block, &touch.path))
        .map(|(_, touch)| Doubt::MovesToIgnored(touch.path.clone()))
}
