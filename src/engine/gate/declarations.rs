//! The blocks that a rule saw are not the whole truth when they are overridden, declared twice or conditional.

use super::Skip;
use crate::module::Module;
use crate::rule::{Doubt, Match, SkipReason, evidence};
use crate::syntax::Block;
use crate::terraform::AttrPath;

pub(super) fn check<'m>(module: &'m Module<'m>, block: &'m Block, found: &mut Match) -> Result<(), Skip> {
    if block.kind != "provider" && module.declaration(&block.address()).is_none() {
        found.doubts.push(Doubt::DeclaredTwice(block.address()));
    }
    for other in found.evidence.iter().filter_map(|header| module.block_around(*header)) {
        found.doubts.extend(evidence::doubts(module, block, other));
    }

    // What the finding points at, and what its fix touches.
    let mut concerned = vec![(block, module.place(found.span).map(|place| place.path()).unwrap_or_default())];
    for touch in found.change.iter().flat_map(|change| &change.touches) {
        concerned.extend(module.block_around(touch.block).map(|touched| (touched, touch.path.clone())));
    }

    for (touched, path) in concerned {
        let Some(overrides) = module.overrides_of(touched) else {
            found.doubts.push(Doubt::UnreadOverride);
            break;
        };
        if let Some(replaced) = overrides.iter().find_map(|overriding| replaced_part(module, overriding, &path)) {
            return Err(Skip::quiet(SkipReason::OverrideSets(replaced)));
        }
        if !overrides.is_empty() {
            found.doubts.push(Doubt::Overridden(touched.address()));
        }
    }
    Ok(())
}

/// An override replaces each argument and each kind of block whole, but merges `lifecycle`.
fn replaced_part<'m>(module: &'m Module<'m>, overriding: &'m Block, path: &AttrPath) -> Option<AttrPath> {
    let length = if path.first_name()? == "lifecycle" { 2 } else { 1 };
    let part = AttrPath::from(path.segments().get(..length)?);

    let is_dynamic = overriding.body.blocks.iter().any(|nested| Some(nested.label(0)) == part.first_name());
    (is_dynamic || !module.values().find(&overriding.body, &part).found.is_empty()).then_some(part)
}
