//! What a module would replace if its data sources were read only during the apply.

use super::{Input, Module, Piece, Reference, plain};
use crate::syntax::{Attribute, Block, Expr};
use crate::terraform::{Address, AddressKind};

/// The arguments that these providers cannot update, on nearly every type that has them.
const PROVIDERS: [&str; 3] = ["aws_*", "azurerm_*", "google_*"];
const FIXED_ARGUMENTS: [&str; 18] = [
    "ami",
    "availability_zone",
    "bucket",
    "key_vault_id",
    "location",
    "member",
    "name",
    "object_id",
    "policy_arn",
    "principal_id",
    "project",
    "region",
    "resource_group_name",
    "role_definition_id",
    "scope",
    "vpc_id",
    "zone",
    "zone_id",
];

impl<'m> Module<'m> {
    /// An argument that takes its value from a data source, and cannot be updated.
    pub fn fixed_argument_from_lookup(&'m self) -> Option<(Address, &'m Attribute)> {
        if !self.may_contain("data.") {
            return None;
        }

        let resources = PROVIDERS.iter().flat_map(|pattern| self.blocks(pattern).all.clone());
        let may_take_lookup = |resource: &Block| resource.body.if_it_may_have(&["data", "local"]).is_some();
        for resource in resources.filter(|resource| may_take_lookup(resource) && self.exists_by_default(resource)) {
            let written = FIXED_ARGUMENTS.into_iter().filter(|name| resource.body.attribute(name).is_some());
            let fixed = written.filter(|name| !self.ignores(resource, *name));
            let mut arguments = fixed.filter_map(|name| resource.body.attribute(name));
            if let Some(argument) = arguments.find(|argument| self.takes_lookup(&argument.value)) {
                return Some((resource.address(), argument));
            }
        }
        None
    }

    /// What [`Self::fixed_argument_from_lookup`] finds in the local module that `call` leads to, as `TYPE.NAME.ARGUMENT`.
    pub fn fixed_argument_in_child(&'m self, call: &Block) -> Option<&'m str> {
        let input = Input::Lookup { call: call.name().to_owned() };
        let answer = self.supplied.and_then(|supplied| Some((supplied, supplied.value(&input)?)));
        self.asked.borrow_mut().inputs.insert(input);

        let (supplied, value) = answer?;
        supplied.consult(value.span);
        value.literal()
    }

    fn exists_by_default(&'m self, block: &'m Block) -> bool {
        let Some(count) = block.body.value("count").filter(|_| block.lifecycle("enabled").is_none()) else {
            return self.always_exists(block);
        };
        let counts = self.values_with_defaults().constants(count).unwrap_or_default();
        !counts.is_empty() && counts.iter().all(|count| plain(count).as_u64().is_some_and(|count| count > 0))
    }

    /// Only where no condition can choose another value.
    fn takes_lookup(&'m self, value: &'m Expr) -> bool {
        self.values().text(value).0.iter().any(|piece| {
            let Piece::Unknown(Some(expr)) = piece else { return false };
            let Some(reference) = Reference::written(expr, self) else { return false };

            // What the lookup's own block says is known before it is read.
            let is_result = |lookup: &Block| reference.attribute.is_some_and(|it| lookup.body.attribute(it).is_none());
            reference.address.kind == AddressKind::Data && reference.block(self).is_some_and(is_result)
        })
    }
}
