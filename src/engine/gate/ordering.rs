//! A safe fix leaves the order of an apply as it is.

use super::Proposal;
use crate::module::Module;
use crate::rewrite::{Supplier, TouchKind};
use crate::rule::Doubt;
use crate::syntax::{Block, ExprKind};
use crate::terraform::{Address, AddressKind};

/// Creating one of these prepares nothing that a block could need without referring to it.
const INERT_TYPES: [&str; 4] = ["docker_network", "docker_volume", "random_", "tls_"];

pub(super) fn doubts(fix: &Proposal<'_, '_>) -> Vec<Doubt> {
    let apart = fix.change.suppliers.iter().filter_map(|supplier| out_of_step(fix.module, supplier));
    apart.chain(spread(fix)).collect()
}

/// A supplier must exist when its user does, and wait for what its user waits for.
fn out_of_step<'m>(module: &'m Module<'m>, supplier: &Supplier) -> Option<Doubt> {
    let user = module.block_around(supplier.user)?;
    let conditions = user.conditions().map(|condition| (condition.name.clone(), module.fingerprint(&condition.value)));
    if supplier.conditions.as_ref().is_some_and(|own| !conditions.eq(own.iter().cloned())) {
        return Some(Doubt::ExistsApart(supplier.address.clone()));
    }

    // What both name needs no search, which keeps a long chain of blocks linear.
    let shared = module.reached_from(supplier.mentions.iter().cloned(), |block| block.address() == supplier.address);
    let own = module.direct_dependencies(user).into_iter().filter(|it| !shared.contains(it));
    let mut needed = module.reached_from(own, |block| is_inert(module, &block.address()));
    needed.retain(|address| !is_inert(module, address));
    if needed.is_empty() {
        return None;
    }

    let awaited = module.reached_from(shared, |_| true);
    let missed = needed.into_iter().find(|address| !awaited.contains(address))?;
    Some(Doubt::DoesNotWait { supplier: supplier.address.clone(), awaited: missed })
}

fn is_inert(module: &Module<'_>, address: &Address) -> bool {
    let declaration = module.declaration(address);
    let has_provisioner = |block: &Block| {
        let overriding = module.overrides_of(block).into_iter().flatten().copied();
        overriding.chain([block]).any(|part| part.body.block("provisioner").is_some())
    };

    match address.kind {
        AddressKind::Resource => {
            INERT_TYPES.iter().any(|start| address.type_name.starts_with(start))
                && declaration.is_some_and(|block| !has_provisioner(block))
        }
        AddressKind::Data | AddressKind::Ephemeral => declaration.is_some(),
        // Callers order a module by passing it an id or a list of them.
        AddressKind::Variable => !module.may_be_called() || declaration.is_some_and(holds_no_id),
        _ => false,
    }
}

fn holds_no_id(variable: &Block) -> bool {
    let constraint = variable.body.value("type").map(|constraint| &constraint.kind);
    matches!(constraint, Some(ExprKind::Reference { root, .. }) if root == "number" || root == "bool")
}

/// Terraform turns `create_before_destroy` on for everything that a resource with it depends on.
fn spread<'m>(fix: &Proposal<'_, 'm>) -> Option<Doubt> {
    let module = fix.module;
    let mut touches = fix.touches(&[TouchKind::Sets]);
    let (block, _) = touches.find(|(_, touch)| touch.path == "lifecycle.create_before_destroy".into())?;

    // The search can end at a resource: it is exposed, or the flag has spread from it already.
    let mentioned: Vec<Address> = fix.change.mentions.iter().map(|mention| mention.address.clone()).collect();
    let start = module.direct_dependencies(block).into_iter().chain(mentioned.iter().cloned());
    let reached = module.reached_from(start, |block| matches!(block.kind.as_str(), "data" | "ephemeral"));

    let is_exposed = |address: &Address| match (address.kind, module.declaration(address)) {
        (AddressKind::Resource, Some(block)) => module.creates_first(block) != Some(true),
        (AddressKind::Data | AddressKind::Ephemeral, Some(_)) => false,
        _ => true,
    };
    // What the fix itself refers to is the nearest, and so the most telling.
    let exposed = reached.into_iter().filter(is_exposed);
    exposed.min_by_key(|address| (address.kind, !mentioned.contains(address))).map(Doubt::Spreads)
}
