//! Which blocks point at which.

use std::collections::{HashMap, HashSet};

use hcl::Value;

use super::{Module, Reference, cached, plain};
use crate::syntax::{Block, Body, Expr, ExprKind, StepKind};
use crate::terraform::{Address, AddressKind, AttrPath, ProviderRef};

/// A reference together with the block at its far end.
#[derive(Clone, Debug)]
pub(crate) struct Link<'m> {
    pub block: &'m Block,
    pub reference: Reference<'m>,
}

pub(super) type Referrers<'m> = HashMap<Address, Vec<Link<'m>>>;

impl<'m> Module<'m> {
    /// The references that make up the argument at `via`, or with an empty path all that `body` mentions.
    pub fn references_at(&'m self, body: &'m Body, via: impl Into<AttrPath>) -> Vec<Reference<'m>> {
        let via = via.into();
        let values = self.values();
        if via.is_empty() {
            return body.expressions().into_iter().flat_map(|expr| values.mentions(expr)).collect();
        }
        let mut references = Vec::new();
        for found in values.find(body, via).found {
            for mut reference in found.attribute.into_iter().flat_map(|attribute| values.references(&attribute.value)) {
                reference.certain &= found.certain;
                references.push(reference);
            }
        }
        references
    }

    /// The blocks of a type or pattern whose argument `via` refers to `target`.
    pub fn referrers(&'m self, target: &Block, type_pattern: &str, via: impl Into<AttrPath>) -> Vec<Link<'m>> {
        let via = via.into();
        let index = cached(&self.referrers, &format!("{type_pattern} {via}"), || {
            let mut index = Referrers::new();
            for &block in self.blocks(type_pattern).all.iter().filter(|block| {
                !matches!(block.kind.as_str(), "locals" | "moved" | "import" | "removed") && !self.never_exists(block)
            }) {
                for reference in self.references_at(&block.body, &via).into_iter().filter(Reference::is_object) {
                    index.entry(reference.address.clone()).or_default().push(Link { block, reference });
                }
            }
            index
        });
        index.get(&target.address()).cloned().unwrap_or_default()
    }

    /// The addresses of the blocks that `block` refers to itself or through locals.
    pub fn direct_dependencies(&'m self, block: &'m Block) -> HashSet<Address> {
        self.dependencies_of(block).map(|reference| reference.address.clone()).collect()
    }

    /// The addresses of all blocks that must be applied before `block`.
    pub fn dependencies(&'m self, block: &'m Block) -> HashSet<Address> {
        let mut found = HashSet::new();
        let mut pending = vec![block];
        while let Some(next) = pending.pop() {
            let new = self.dependencies_of(next).filter(|reference| found.insert(reference.address.clone()));
            pending.extend(new.filter_map(|reference| reference.block(self)));
        }
        found
    }

    /// Terraform orders by whole locals, so these are not narrowed to the item that is used.
    fn dependencies_of(&'m self, block: &'m Block) -> impl Iterator<Item = Reference<'m>> {
        let mut pending = block.body.expressions();
        let mut seen_locals = HashSet::new();
        let mut found = Vec::new();
        while let Some(expr) = pending.pop() {
            for reference in expr.descendants().filter_map(|inner| Reference::written(inner, self)) {
                if reference.is_object() {
                    found.push(reference);
                } else if reference.address.kind == AddressKind::Local && seen_locals.insert(reference.address.clone())
                {
                    pending.extend(self.local(&reference.address.name));
                }
            }
        }
        found.into_iter()
    }

    /// Every number of instances that the block can have, when its text shows them.
    pub fn instance_counts(&'m self, block: &'m Block) -> Option<Vec<usize>> {
        match block.repetition() {
            None => Some(vec![1]),
            Some(count) if count.name == "count" => {
                let number = |value: &Value| plain(value).as_u64().map(|count| count as usize);
                self.values().constants(&count.value)?.iter().map(number).collect()
            }
            Some(for_each) => self.values().lengths(&for_each.value),
        }
    }

    pub fn never_exists(&'m self, block: &'m Block) -> bool {
        self.instance_counts(block).is_some_and(|counts| counts.iter().all(|&count| count == 0))
    }

    /// Whether every instance of `target` is sure to have an instance of the link's block pointing at it.
    pub fn covers(&'m self, link: &Link<'m>, target: &'m Block) -> bool {
        let counts_all = |block, test: fn(usize) -> bool| {
            self.instance_counts(block).is_some_and(|counts| counts.into_iter().all(test))
        };
        let always_exists = counts_all(link.block, |count| count > 0);
        let repeats_alike = match (link.block.repetition(), target.repetition()) {
            (Some(own), Some(theirs)) => {
                self.same_source(&own.value, &theirs.value) || self.iterates_over(&own.value, target)
            }
            _ => false,
        };
        let picks_own_instance = match link.reference.index.map(|step| &step.kind) {
            Some(StepKind::Index(index)) => matches!(self.slice(index.span), "each.key" | "count.index"),
            // `each.value.name`, where `for_each` is the target.
            None => link.block.repetition().is_some_and(|own| own.value.span.contains(link.reference.expr.span)),
            Some(_) => false,
        };
        let single_target = counts_all(target, |count| count <= 1);
        // Names are looked up per account and region, so under another provider they mean something else.
        let same_provider = link.block.kind != "resource" || self.same_provider(link.block, target);
        link.reference.certain
            && same_provider
            && ((single_target && (always_exists || repeats_alike)) || (repeats_alike && picks_own_instance))
    }

    /// Blocks of two providers count too, when each has its default configuration.
    fn same_provider(&self, a: &Block, b: &Block) -> bool {
        let choice = |block| {
            let ProviderRef { name, alias, key } = ProviderRef::of(block);
            let other_name = Some(name).filter(|name| *name != ProviderRef::implied_by(block).name);
            (other_name, alias, key.map(|key| self.fingerprint(key)))
        };
        choice(a) == choice(b)
    }

    /// `for_each = aws_x.y` or `count = length(aws_x.y)`.
    fn iterates_over(&self, repetition: &'m Expr, target: &Block) -> bool {
        let collection = match &repetition.unwrapped().kind {
            ExprKind::Call { name, arguments } if name == "length" && arguments.len() == 1 => &arguments[0],
            _ => repetition.unwrapped(),
        };
        self.slice(collection.span) == target.address().to_string()
    }
}
