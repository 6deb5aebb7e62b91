//! What a fix newly refers to must be there.

use super::Proposal;
use crate::engine::HasFile;
use crate::module::{Piece, Text};
use crate::rewrite::Obstacle;
use crate::rule::{Doubt, evidence};
use crate::syntax::Block;

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let mut each = newly_mentioned(fix).into_iter().map(|other| evidence::doubts(fix.module, fix.block, other));
    each.find(|doubts| !doubts.is_empty()).unwrap_or_default()
}

/// Either would fail `validate`.
pub(super) fn obstacle(fix: &Proposal<'_, '_>, has_file: &HasFile) -> Option<Obstacle> {
    let module = fix.module;
    if let Some(hidden) = newly_mentioned(fix).into_iter().find(|other| module.is_hidden_from(other, fix.block)) {
        return Some(Obstacle::OnlyForOpenTofu(hidden.address()));
    }

    let arguments = fix.change.files_read.iter().filter_map(|span| module.place(*span)?.exprs.pop());
    let mut paths =
        arguments.flat_map(|argument| module.values().texts(argument)).filter_map(|text| local_path(fix, &text));
    paths.find(|path| !has_file(path)).map(Obstacle::MissingFile)
}

fn newly_mentioned<'m>(fix: &Proposal<'_, 'm>) -> Vec<&'m Block> {
    let mut objects = fix.change.mentions.iter().filter(|address| address.is_object()).peekable();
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
