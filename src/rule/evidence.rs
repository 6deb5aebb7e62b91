//! How far a finding can rest on another block.

use super::Doubt;
use crate::module::Module;
use crate::syntax::Block;

/// Empty when `evidence` is there, as it is written, whenever `block` is.
pub(crate) fn doubts<'m>(module: &'m Module<'m>, block: &'m Block, evidence: &'m Block) -> Vec<Doubt> {
    let address = || evidence.address();
    let mut doubts = Vec::new();

    if module.overrides_of(evidence).is_some_and(|overrides| !overrides.is_empty()) {
        doubts.push(Doubt::Overridden(address()));
    } else if !module.exists_whenever(evidence, block) && !module.is_needed_by(evidence, block) {
        doubts.push(Doubt::MayNotExist(address()));
    }

    if module.is_hidden_from(evidence, block) {
        doubts.push(Doubt::OnlyForOpenTofu(address()));
    }
    if address().is_object() && module.declaration(&address()).is_none() {
        doubts.push(Doubt::DeclaredTwice(address()));
    }
    doubts
}
