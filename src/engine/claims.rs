//! Which fixes can share a pass.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::base::source::Span;
use crate::rewrite::Claim;

/// What the fixes of one pass have claimed so far.
#[derive(Default)]
pub(super) struct Claims<'a> {
    names: HashSet<&'a str>,
    /// By top-level block. Each has one rule, because one rule's edit can change what another sees.
    blocks: HashMap<Span, (&'a str, BTreeSet<Span>)>,
}

impl<'a> Claims<'a> {
    pub fn is_free(&self, rule: &str, claim: &Claim) -> bool {
        let (block, region) = match claim {
            Claim::Name(name) => return !self.names.contains(name.as_str()),
            Claim::Text { block, region } => (block, region),
        };
        let Some((owner, taken)) = self.blocks.get(block) else { return true };

        // The regions that are taken lie apart, so only the two nearest can be in the way.
        let nearest = [taken.range(..region).next_back(), taken.range(region..).next()];
        *owner == rule && !nearest.into_iter().flatten().any(|other| collide(*other, *region))
    }

    pub fn take(&mut self, rule: &'a str, claim: &'a Claim) {
        match claim {
            Claim::Name(name) => self.names.insert(name),
            Claim::Text { block, region } => {
                self.blocks.entry(*block).or_insert((rule, BTreeSet::new())).1.insert(*region)
            }
        };
    }
}

fn collide(a: Span, b: Span) -> bool {
    let are_insertions = a.range().is_empty() && b.range().is_empty();
    !are_insertions && a.start() <= b.end() && b.start() <= a.end()
}
