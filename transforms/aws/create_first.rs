//! `create_before_destroy`, as it is written and as it spreads.

use std::collections::BTreeSet;

use crate::module::Module;
use crate::rewrite::{Code, Rewrite};
use crate::syntax::Block;
use crate::terraform::Address;

const PATH: &str = "lifecycle.create_before_destroy";

/// The addresses of all that a resource with the flag depends on.
struct Inheritors(BTreeSet<Address>);

/// Whether Terraform turns the flag on because a dependent resource has it.
pub(super) fn is_inherited<'m>(module: &'m Module<'m>, block: &Block) -> bool {
    let inheritors = module.memo(|| {
        let blocks = module.blocks("*");
        // One that may not exist still counts: the flag spreads through the configuration.
        let flagged = blocks.all.iter().filter(|block| module.creates_first(block) == Some(true));
        Inheritors(module.reached_from(flagged.flat_map(|block| module.direct_dependencies(block)), |_| true))
    });
    inheritors.0.contains(&block.address())
}

pub(super) fn add<'m>(rewrite: &mut Rewrite<'m>, block: &'m Block) {
    rewrite.add(&block.body, PATH, Code::source("true"));
}
