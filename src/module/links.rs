//! Which blocks point at which. A link needs an exact identity: a name inside a longer name is none.

use std::collections::HashMap;

use super::fit::Fit;
use super::{Module, Reference, cached};
use crate::base::truth::Truth;
use crate::syntax::{Block, Body, Expr, StepKind};
use crate::terraform::{Address, AttrPath, ProviderRef};

/// A reference together with the block that makes it.
#[derive(Clone, Debug)]
pub(crate) struct Link<'m> {
    pub block: &'m Block,
    pub reference: Reference<'m>,
    /// The value that mentions it, when nothing has yet looked at what it does with it.
    mentioned_in: Option<&'m Expr>,
}

pub(super) type Referrers<'m> = HashMap<Address, Vec<Link<'m>>>;

impl<'m> Module<'m> {
    /// The links from `body`, which is part of `block`: the references that make up the argument at `via`,
    /// or with an empty path all that it mentions.
    pub fn links_from(&'m self, block: &'m Block, body: &'m Body, via: impl Into<AttrPath>) -> Vec<Link<'m>> {
        let (via, values) = (via.into(), self.values());
        let mut links = Vec::new();
        if via.is_empty() {
            for value in if body.span == block.body.span { block.evaluated() } else { body.expressions() } {
                let mentions = values.mentions(value).into_iter().filter(Reference::is_object);
                links.extend(mentions.map(|reference| Link { block, reference, mentioned_in: Some(value) }));
            }
            return links;
        }

        // A name has no segments, so anything in front of one makes it another.
        let takes_name = via.names().next_back().is_some_and(|last| last.ends_with("name"));
        let is_other_name = |fit| fit == Fit::Glued || (takes_name && fit == Fit::LastSegment);
        for found in values.find(body, via).found {
            let references = found.attribute.into_iter().flat_map(|attribute| values.references(&attribute.value));
            for mut reference in references.filter(|reference| reference.is_object() && !is_other_name(reference.fit)) {
                reference.certain &= found.certain;
                links.push(Link { block, reference, mentioned_in: None });
            }
        }

        if self.follow_links(links.len(), block.header) { links } else { Vec::new() }
    }

    /// The links to `target` from the blocks of a type or pattern.
    pub fn referrers(&'m self, target: &Block, type_pattern: &str, via: impl Into<AttrPath>) -> Vec<Link<'m>> {
        let via = via.into();
        let can_link = |block: &&'m Block| {
            !matches!(block.kind.as_str(), "locals" | "moved" | "import" | "removed") && !self.never_exists(block)
        };

        let index = cached(&self.referrers, &format!("{type_pattern} {via}"), || {
            let mut index = Referrers::new();
            for block in self.blocks(type_pattern).all.iter().copied().filter(can_link) {
                for link in self.links_from(block, &block.body, &via) {
                    index.entry(link.reference.address.clone()).or_default().push(link);
                }
            }
            index
        });
        index.get(&target.address()).cloned().unwrap_or_default()
    }

    /// Whether the link's block names just that object, under no condition.
    pub fn is_exact(&'m self, link: &Link<'m>) -> bool {
        let Some(value) = link.mentioned_in else { return link.reference.certain };
        let is_dynamic =
            self.place(value.span).is_some_and(|place| place.blocks.iter().any(|block| block.is_dynamic()));

        let ingredients = self.values().references(value);
        !is_dynamic && ingredients.iter().any(|it| it.expr.span == link.reference.expr.span && it.certain)
    }

    /// Whether every instance of `target` is sure to have an instance of the link's block pointing at it.
    pub fn covers(&'m self, link: &Link<'m>, target: &'m Block) -> bool {
        // Names are looked up per account and region, so under another provider they mean something else.
        let is_elsewhere = link.block.kind == "resource"
            && (!self.same_provider(link.block, target) || self.in_other_place(link.block, target));
        if is_elsewhere || !self.is_exact(link) || !self.exists_whenever(link.block, target) {
            return false;
        }

        // With one instance at most, the link can mean no other.
        if self.instance_counts(target).is_some_and(|counts| counts.iter().all(|&count| count <= 1)) {
            return true;
        }

        // With more, the two blocks must pair up one to one.
        let picks_own_instance = match link.reference.index.map(|step| &step.kind) {
            Some(StepKind::Index(index)) => matches!(self.slice(index.span), "each.key" | "count.index"),
            Some(_) => false,
            // `each.value.name`, where `for_each` is the target.
            None => link.block.repetition().is_some_and(|own| own.value.span.contains(link.reference.expr.span)),
        };
        picks_own_instance && self.repeats_like(link.block, target)
    }

    fn in_other_place(&'m self, a: &'m Block, b: &'m Block) -> bool {
        ["region", "zone", "project"].into_iter().any(|name| match (a.body.value(name), b.body.value(name)) {
            (Some(own), Some(theirs)) => self.values().same(own, theirs) == Truth::No,
            // On AWS it overrides the provider's, which the other block then has.
            (Some(own), None) | (None, Some(own)) => {
                name == "region" && a.label(0).starts_with("aws_") && self.values().string(own).is_some()
            }
            (None, None) => false,
        })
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
}
