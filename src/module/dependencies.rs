//! What must be applied before what.

use std::collections::{BTreeSet, HashMap};

use super::{Module, Reference, plain};
use crate::syntax::{Block, Expr};
use crate::terraform::{Address, AddressKind};

/// Whether an attribute names the object, so that an update keeps it.
pub(crate) fn is_identifier(attribute: &str) -> bool {
    matches!(attribute, "id" | "arn")
}

struct DistantWatchers(HashMap<Address, Address>);

impl<'m> Module<'m> {
    /// What `block` refers to itself or through locals.
    pub fn direct_dependencies(&'m self, block: &'m Block) -> BTreeSet<Address> {
        self.reached_from(self.named_by(block), |_| false)
    }

    /// Everything that `block` waits for.
    pub fn dependencies(&'m self, block: &'m Block) -> BTreeSet<Address> {
        self.reached_from(self.named_by(block), |_| true)
    }

    /// The objects and variables among `start`, and those that it waits for. The search goes on through
    /// every local, and through the blocks that `passes` accepts. A local whose definition is not known is
    /// part of the result, because it may wait for anything.
    pub fn reached_from(
        &'m self,
        start: impl IntoIterator<Item = Address>,
        passes: impl Fn(&'m Block) -> bool,
    ) -> BTreeSet<Address> {
        let mut pending: Vec<Address> = start.into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(address) = pending.pop() {
            if !reached.insert(address.clone()) {
                continue;
            }

            // Terraform orders by whole locals, so one is not narrowed to the item that is used.
            if address.kind == AddressKind::Local {
                pending.extend(self.named_in(self.local(&address.name)));
            } else if let Some(block) = address.is_object().then(|| self.declaration(&address)).flatten()
                && passes(block)
            {
                pending.extend(self.named_by(block));
            }
        }

        reached.retain(|address| match address.kind {
            AddressKind::Local => self.local(&address.name).is_none(),
            kind => kind == AddressKind::Variable || address.is_object(),
        });
        reached
    }

    /// A block whose `replace_triggered_by` watches something that waits for `address`.
    pub fn distant_watcher(&'m self, address: &Address) -> Option<Address> {
        let watchers = self.memo(|| {
            let files = self.files_where(|_, file| file.may_contain("replace_triggered_by"));
            let blocks = files.filter_map(|(_, file)| file.tree()).flat_map(|tree| &tree.body.blocks);

            let mut by_cause = HashMap::new();
            for watcher in blocks {
                let entries =
                    watcher.lifecycle("replace_triggered_by").into_iter().flat_map(|list| list.value.children());
                let watched = entries.filter_map(|entry| Reference::written(entry, self));
                for reference in watched.filter(|it| !it.attribute.is_some_and(is_identifier)) {
                    let start = reference.block(self).into_iter().flat_map(|block| self.named_by(block));
                    for cause in self.reached_from(start, |block| !by_cause.contains_key(&block.address())) {
                        by_cause.entry(cause).or_insert_with(|| watcher.address());
                    }
                }
            }
            DistantWatchers(by_cause)
        });
        watchers.0.get(address).cloned()
    }

    /// `create_before_destroy`, when the block sets it.
    pub fn creates_first(&'m self, block: &'m Block) -> Option<bool> {
        let flag = self.values().constants(&block.lifecycle("create_before_destroy")?.value)?;
        plain(flag.first()?).as_bool()
    }

    fn named_by(&'m self, block: &'m Block) -> Vec<Address> {
        let overriding = self.overrides_of(block).into_iter().flatten().copied();
        self.named_in([block].into_iter().chain(overriding).flat_map(Block::evaluated))
    }

    fn named_in(&'m self, exprs: impl IntoIterator<Item = &'m Expr>) -> Vec<Address> {
        let references =
            exprs.into_iter().flat_map(Expr::descendants).filter_map(|inner| Reference::written(inner, self));
        references.map(|reference| reference.address).collect()
    }
}
