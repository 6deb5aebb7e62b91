//! A safe fix changes nothing that other code reads or watches.

use super::Proposal;
use crate::module::{Use, UseRole, is_identifier};
use crate::rewrite::TouchKind;
use crate::rule::{Doubt, Effect};
use crate::syntax::Block;
use crate::terraform::AttrPath;
use crate::terraform::shapes::mirrors;

/// Terraform's own arguments, which are no attributes of the resource.
const META_ARGUMENTS: [&str; 4] = ["lifecycle", "depends_on", "provisioner", "connection"];

/// Every use of the block depends on these.
const INSTANCE_ARGUMENTS: [&str; 3] = ["count", "for_each", "lifecycle.enabled"];

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let is_about_instances = |path: &AttrPath| INSTANCE_ARGUMENTS.iter().any(|name| *path == (*name).into());
    if let Some(touch) = fix.change.touches.iter().find(|touch| is_about_instances(&touch.path)) {
        return vec![Doubt::ChangesInstances(touch.path.clone())];
    }

    let changes = fix.touches(&[TouchKind::Sets, TouchKind::Removes]);
    let changes =
        changes.filter(|(_, touch)| !touch.path.first_name().is_some_and(|name| META_ARGUMENTS.contains(&name)));
    // A module call's attributes are its outputs, and its arguments are not among them.
    let changes: Vec<_> = changes.filter(|(block, _)| matches!(block.kind.as_str(), "resource" | "data")).collect();

    let reader = changes.iter().find_map(|(block, touch)| reader(fix, block, &touch.path));
    let watcher = changes.iter().find_map(|(block, touch)| watcher(fix, block, &touch.path));
    let watcher = watcher.or_else(|| watcher_of_whole(fix));
    reader.into_iter().chain(watcher).collect()
}

fn reader<'m>(fix: &Proposal<'_, 'm>, block: &'m Block, path: &AttrPath) -> Option<Doubt> {
    // A carried use gets the same value under the new name, unless the fix changes the value too.
    let is_rewritten = fix.touches(&[TouchKind::Sets]).any(|(_, touch)| touch.path == *path);
    let is_carried = |found: &Use<'m>| !is_rewritten && fix.change.carried_uses.contains(&found.expr.span);

    // Another query may find another object, with other values throughout.
    let changes_query = block.kind == "data" && fix.effect != Effect::None;
    let sees = |read: &AttrPath| changes_query || read.overlaps(path) || mirrors(path).any(|it| read.overlaps(&it));

    let address = block.address();
    let uses = fix.module.uses(&address);
    let readers = uses.iter().filter(|it| it.role == UseRole::Read && sees(&it.path) && !is_carried(it));
    let path = path.clone();
    match readers.min_by_key(|found| found.path.is_empty()) {
        Some(found) if found.path.is_empty() => Some(Doubt::ReadWhole { path, by: found.user.clone() }),
        Some(found) => Some(Doubt::Read { path, by: found.user.clone() }),
        None => fix.module.unread_text_contains(&address.to_string()).then_some(Doubt::UnreadFileMayRead(path)),
    }
}

fn watcher<'m>(fix: &Proposal<'_, 'm>, block: &'m Block, path: &AttrPath) -> Option<Doubt> {
    // An update keeps these, and may change anything that the provider computes.
    let survives_update = |watched: &AttrPath| {
        watched.first_name().is_some_and(is_identifier)
            || !fix.module.values().find(&block.body, watched).found.is_empty()
    };
    let is_triggered =
        |watched: &AttrPath| watched.overlaps(path) || fix.effect == Effect::Replace || !survives_update(watched);

    let uses = fix.module.uses(&block.address());
    let is_used_as = |role| uses.iter().find(|found| found.role == role && is_triggered(&found.path));
    if let Some(found) = is_used_as(UseRole::Trigger) {
        return Some(Doubt::Watched { by: found.user.clone() });
    }

    // A reader of a computed value is updated too, and may be watched itself.
    is_used_as(UseRole::Read).filter(|_| fix.effect != Effect::None)?;
    Some(Doubt::WatchedDownstream { by: fix.module.distant_watcher(&block.address())? })
}

/// For a fix that changes no argument and still says that the next plan does something.
fn watcher_of_whole(fix: &Proposal<'_, '_>) -> Option<Doubt> {
    if fix.effect == Effect::None || fix.block.kind != "resource" {
        return None;
    }
    watcher(fix, fix.block, &"lifecycle".into())
}
