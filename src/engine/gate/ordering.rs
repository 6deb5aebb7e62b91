//! A safe fix leaves the order of an apply as it is.

use super::Proposal;
use crate::module::Module;
use crate::rewrite::{NewBlock, TouchKind};
use crate::rule::Doubt;
use crate::syntax::Block;
use crate::terraform::{Address, AddressKind};

/// Creating one of these prepares nothing that a block could need without referring to it.
const INERT_TYPES: [&str; 4] = ["docker_network", "docker_volume", "random_", "tls_"];

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let added = fix.change.new_blocks.iter().filter_map(|added| new_block(fix.module, added));
    added.chain(spread(fix)).collect()
}

/// A new block must exist when its user does, and wait for what its user waits for.
fn new_block<'m>(module: &'m Module<'m>, added: &NewBlock) -> Option<Doubt> {
    let user = module.block_around(added.user)?;
    let conditions = user.conditions().map(|condition| (condition.name.clone(), module.fingerprint(&condition.value)));
    if !conditions.eq(added.conditions.iter().cloned()) {
        return Some(Doubt::ExistsApart(added.address.clone()));
    }

    let awaited = module.reached_from(added.mentions.iter().cloned(), |_| true);
    let missed = module.dependencies(user).into_iter().find(|it| !awaited.contains(it) && !is_inert(module, it))?;
    Some(Doubt::DoesNotWait { added: added.address.clone(), awaited: missed })
}

fn is_inert(module: &Module<'_>, address: &Address) -> bool {
    let has_provisioner = || module.declaration(address).is_none_or(|block| block.body.block("provisioner").is_some());
    match address.kind {
        AddressKind::Resource => {
            INERT_TYPES.iter().any(|start| address.type_name.starts_with(start)) && !has_provisioner()
        }
        AddressKind::Module => false,
        _ => true,
    }
}

/// Terraform turns `create_before_destroy` on for everything that a resource with it depends on.
fn spread<'m>(fix: &Proposal<'_, 'm>) -> Option<Doubt> {
    let module = fix.module;
    let mut touches = fix.touches(&[TouchKind::Sets]);
    let (block, _) = touches.find(|(_, touch)| touch.path == "lifecycle.create_before_destroy".into())?;

    // It has already spread from one of these.
    let has_flag = |block: &'m Block| module.creates_first(block) == Some(true);
    let start = module.direct_dependencies(block).into_iter().chain(fix.change.mentions.iter().cloned());
    let reached = module.reached_from(start, |block| !has_flag(block));

    let is_exposed = |address: &Address| match address.kind {
        AddressKind::Resource => !module.declaration(address).is_some_and(has_flag),
        AddressKind::Module | AddressKind::Variable => true,
        _ => false,
    };
    // What the fix itself refers to is the nearest, and so the most telling.
    let exposed = reached.into_iter().filter(is_exposed);
    exposed.min_by_key(|address| (address.kind, !fix.change.mentions.contains(address))).map(Doubt::Spreads)
}
