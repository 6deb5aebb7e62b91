//! The version policy, and the other doubts that every rule shares.

mod versions;

pub(super) use versions::{provider_versions, terraform_version};

use super::SkipKind;
use crate::module::Module;
use crate::rule::{Doubt, Match, SkipReason};
use crate::syntax::Block;
use crate::terraform::AttrPath;

/// Why a match gives no finding.
pub(super) struct Skip(pub SkipKind, pub SkipReason);

impl Skip {
    pub fn quiet(reason: SkipReason) -> Self {
        Self(SkipKind::Quiet, reason)
    }
}

/// The block that the rule saw is not the whole truth when it is overridden or declared twice.
pub(super) fn other_declarations(module: &Module<'_>, block: &Block, found: &mut Match) -> Result<(), Skip> {
    if block.kind != "provider" && module.declaration(&block.address()).is_none() {
        found.doubts.push(Doubt::DeclaredTwice(block.address()));
    }
    let Some(overrides) = module.overrides_of(block) else {
        found.doubts.push(Doubt::UnreadOverride);
        return Ok(());
    };
    let touched = touched_text(module, block, found);
    for body in overrides.iter().map(|overriding| &overriding.body) {
        let mut names = body
            .attributes
            .iter()
            .map(|attribute| attribute.name.as_str())
            .chain(body.blocks.iter().map(Block::generated_kind));
        if let Some(name) =
            names.find(|name| touched.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == *name))
        {
            return Err(Skip::quiet(SkipReason::OverrideSets(AttrPath::named(name))));
        }
    }
    found.doubts.extend((!overrides.is_empty()).then_some(Doubt::Overridden));
    Ok(())
}

/// The names of the block's members that the match points into or edits, and all that it writes there.
fn touched_text(module: &Module<'_>, block: &Block, found: &Match) -> String {
    let edits =
        || found.change.iter().flat_map(|change| &change.edits).filter(|edit| block.body.span.contains(edit.span));
    let member = |span: crate::base::source::Span| {
        let start = span.at(span.start());
        let attribute = block.body.attribute_around(start).map(|attribute| attribute.name.as_str());
        attribute.or_else(|| block.body.block_around(start).map(Block::generated_kind))
    };
    let members = edits().map(|edit| edit.span).chain([found.span]).filter_map(member);
    let written = edits().flat_map(|edit| [edit.text.as_str(), module.slice(edit.span)]);
    members.chain(written).collect::<Vec<_>>().join(" ")
}
