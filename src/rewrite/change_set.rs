//! A finished rewrite: its edits, and what they mean, for the engine to judge.

use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::terraform::{Address, AttrPath};

#[derive(Clone, Debug, Default)]
pub(crate) struct ChangeSet {
    /// What it does, as an instruction.
    pub title: String,
    /// Sorted, and in any number of files.
    pub edits: Vec<Edit>,
    pub claims: Vec<Claim>,
    pub touches: Vec<Touch>,
    pub suppliers: Vec<Supplier>,
    /// The expressions of the uses that it edits to keep their meaning.
    pub carried_uses: Vec<Span>,
    pub mentions: Vec<Mention>,
    /// The user's expressions that the new code passes to a function which reads that file.
    pub files_read: Vec<Span>,
}

/// Two change sets whose claims collide are never applied in the same pass.
#[derive(Clone, Debug)]
pub(crate) enum Claim {
    /// Text in or above a top-level block. Empty regions are insertions that work in any order.
    Text {
        block: Span,
        region: Span,
    },
    Name(String),
}

/// What happens to one path of one top-level block.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Touch {
    /// The block's header.
    pub block: Span,
    pub path: AttrPath,
    pub kind: TouchKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TouchKind {
    Sets,
    Removes,
    Ignores,
    StopsIgnoring,
}

/// Something that the new code refers to.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    /// The header of the block that the code is in.
    pub block: Span,
    pub address: Address,
}

/// A top-level block that takes over some of another's work.
#[derive(Clone, Debug)]
pub(crate) struct Supplier {
    pub address: Address,
    /// The header of the block that will use it.
    pub user: Span,
    /// The name and the fingerprint of its `count`, `for_each` and `enabled`. `None` when it is not new.
    pub conditions: Option<Vec<(String, String)>>,
    pub mentions: Vec<Address>,
}
