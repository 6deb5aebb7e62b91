//! What a fix newly refers to must be there.

use super::Proposal;
use crate::engine::HasFile;
use crate::module::{Module, Piece, Text};
use crate::rewrite::{Mention, Obstacle, TouchKind};
use crate::rule::{Doubt, evidence};
use crate::syntax::Block;
use crate::terraform::{Address, AttrPath};

const RESOURCES_ONLY: [&str; 4] = [
    "lifecycle.create_before_destroy",
    "lifecycle.ignore_changes",
    "lifecycle.prevent_destroy",
    "lifecycle.replace_triggered_by",
];

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let mut each = newly_mentioned(fix).into_iter().map(|other| evidence::doubts(fix.module, fix.block, other));
    each.find(|doubts| !doubts.is_empty()).unwrap_or_default()
}

/// Each would fail `validate`.
pub(super) fn obstacle(fix: &Proposal<'_, '_>, has_file: &HasFile) -> Option<Obstacle> {
    let module = fix.module;
    let is_misplaced = |block: &Block, path: &AttrPath| {
        block.kind != "resource" && RESOURCES_ONLY.iter().any(|argument| AttrPath::from(*argument).covers(path))
    };
    if fix.touches(&[TouchKind::Sets]).any(|(block, touch)| is_misplaced(block, &touch.path)) {
        return Some(Obstacle::NotAResource);
    }
    if let Some(address) =
        fix.change.mentions.chunk_by(|a, b| a.block == b.block).find_map(|mentions| cycle(module, mentions))
    {
        return Some(Obstacle::Cycle(address));
    }
    if let Some(hidden) = newly_mentioned(fix).into_iter().find(|other| module.is_hidden_from(other, fix.block)) {
        return Some(Obstacle::OnlyForOpenTofu(hidden.address()));
    }

    let arguments = fix.change.files_read.iter().filter_map(|span| module.place(*span)?.exprs.pop());
    let mut paths =
        arguments.flat_map(|argument| module.values().texts(argument)).filter_map(|text| local_path(fix, &text));
    paths.find(|path| !has_file(path)).map(Obstacle::MissingFile)
}

/// The block that these mentions are all in, if one leads back to it.
fn cycle<'m>(module: &'m Module<'m>, mentions: &[Mention]) -> Option<Address> {
    let block = module.block_around(mentions.first()?.block)?;
    let known = module.direct_dependencies(block);
    let mut new = module.reached_from(mentions.iter().map(|mention| mention.address.clone()), |_| false);
    new.retain(|address| !known.contains(address));

    module.reached_from(new, |_| true).take(&block.address())
}

fn newly_mentioned<'m>(fix: &Proposal<'_, 'm>) -> Vec<&'m Block> {
    let mut objects =
        fix.change.mentions.iter().map(|mention| &mention.address).filter(|address| address.is_object()).peekable();
    if objects.peek().is_none() {
        return Vec::new();
    }

    let known = fix.module.direct_dependencies(fix.block);
    let new = objects.filter(|address| !known.contains(address)).filter_map(|address| fix.module.declaration(address));
    new.filter(|other| other.header != fix.block.header).collect()
}

/// The path from the module's directory, when `validate` would know it too.
fn local_path(fix: &Proposal<'_, '_>, text: &Text<'_>) -> Option<String> {
    match text.0.as_slice() {
        [Piece::Fixed(path)] => Some(path.clone()),
        [Piece::Unknown(Some(start)), Piece::Fixed(rest)] if fix.module.slice(start.span).starts_with("path.") => {
            Some(rest.trim_start_matches('/').to_owned())
        }
        _ => None,
    }
}
