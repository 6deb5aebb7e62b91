//! The fewest `moved` blocks for some pairs, each in the module where it belongs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::identity;
use super::pairing::{Pair, Pairing};
use crate::deployment::{Deployment, Move};
use crate::plan::{Action, Object};
use crate::terraform::{Hop, InstanceAddress};

pub(super) struct Statement<'d> {
    /// An instance of the module that it goes in.
    pub instance: &'d [Hop],
    pub movement: Move,
    /// All that it moves onto a new object, with the pairs that it makes on its own.
    pub pairs: Vec<Pair<'d>>,
}

/// Also returns the pairs that no block can move.
pub(super) fn of<'d>(pairing: &Pairing<'_, 'd>) -> (Vec<Statement<'d>>, Vec<Pair<'d>>) {
    let deployment = pairing.deployment;
    let partners = pairing.pairs.iter().flat_map(|pair| [(&pair.old.address, *pair), (&pair.new.address, *pair)]);
    let ambiguous = pairing.ambiguous.iter().flat_map(|class| &class.olds).map(|old| &old.address).collect();
    let search = Search { pairing, deployment, partners: partners.collect(), ambiguous };

    let mut tried = BTreeMap::new();
    let (mut statements, mut unmoved) = (Vec::new(), Vec::new());
    for &pair in &pairing.pairs {
        let is_moved = search.candidates(pair).into_iter().any(|(instance, movement)| {
            let Some(home) = deployment.home(instance) else { return false };
            *tried.entry((home.directory, movement.clone())).or_insert_with(|| {
                let pairs = search.moved_by(instance, &movement);
                pairs.map(|pairs| statements.push(Statement { instance, movement, pairs })).is_some()
            })
        });
        unmoved.extend((!is_moved).then_some(pair));
    }

    // A narrow one may have come before a wide one that has all its objects.
    statements.sort_by_key(|statement| Reverse(statement.pairs.len()));
    let mut covered = HashSet::new();
    statements.retain(|it| it.pairs.iter().filter(|pair| covered.insert(&pair.old.address)).count() > 0);
    (statements, unmoved)
}

/// Each with the number of hops that it leaves to follow by themselves. For each, the innermost module comes first.
fn candidates<'d>(from: &'d [Hop], to: &[Hop]) -> Vec<(usize, &'d [Hop], Move)> {
    let most = from.len().min(to.len()) - 1;
    let same_start = from.iter().zip(to).take(most).take_while(|(a, b)| a == b).count();
    let same_end = from.iter().rev().zip(to.iter().rev()).take(most - same_start).take_while(|(a, b)| a == b).count();

    let mut candidates = Vec::new();
    for cut in (0..=same_end).rev() {
        let ends = [&from[..from.len() - cut], &to[..to.len() - cut]];
        let [from_key, to_key] = ends.map(|end| &end[end.len() - 1].key);
        let forms = if from_key == to_key && from_key.is_some() { &[true, false][..] } else { &[false] };

        for (&is_whole, depth) in forms.iter().flat_map(|form| (0..=same_start).rev().map(move |depth| (form, depth))) {
            let [from_end, to_end] = ends.map(|end| {
                let mut hops = end[depth..].to_vec();
                hops.last_mut().into_iter().filter(|_| is_whole).for_each(|hop| hop.key = None);
                InstanceAddress(hops)
            });
            candidates.extend((from_end != to_end).then(|| (cut, &from[..depth], Move { from: from_end, to: to_end })));
        }
    }
    candidates
}

struct Search<'a, 'd> {
    pairing: &'a Pairing<'a, 'd>,
    deployment: &'a Deployment<'d>,
    /// By the address of either object.
    partners: HashMap<&'d InstanceAddress, Pair<'d>>,
    /// The old objects that several new ones fit.
    ambiguous: HashSet<&'d InstanceAddress>,
}

impl<'d> Search<'_, 'd> {
    /// The widest first. A called module's own `moved` blocks can take an object the rest of the way.
    fn candidates(&self, Pair { old, new }: Pair<'d>) -> Vec<(&'d [Hop], Move)> {
        let targets = self.deployment.former_addresses(&new.address.0);
        let mut all: Vec<_> = targets.iter().flat_map(|target| candidates(&old.address.0, target)).collect();
        all.sort_by_key(|(cut, ..)| Reverse(*cut));
        all.into_iter().map(|(_, instance, movement)| (instance, movement)).collect()
    }

    /// Terraform takes only one block for a target.
    fn is_target_in_a_child(&self, instance: &[Hop], target: &InstanceAddress) -> bool {
        (1..target.0.len()).any(|depth| {
            let (calls, rest) = target.0.split_at(depth);
            self.deployment
                .home(&[instance, calls].concat())
                .is_some_and(|home| home.moves().to(&rest.into()).is_some())
        })
    }

    /// `None` when the block would be wrong for any instance of the module.
    fn moved_by(&self, instance: &[Hop], movement: &Move) -> Option<Vec<Pair<'d>>> {
        let home = self.deployment.home(instance)?;
        let is_declared = self.deployment.declared(&[instance, &movement.from.0].concat()).is_some();
        let has_keys = movement.from.0.iter().chain(&movement.to.0).any(|hop| hop.key.is_some());
        // Another root's instances have other keys.
        if (movement.is_whole() && is_declared && !self.is_gone(instance, movement)) || (has_keys && home.is_shared) {
            return None;
        }

        if self.is_target_in_a_child(instance, &movement.to) {
            return None;
        }

        let instances = self.deployment.instances(home);
        let each = instances.iter().map(|other| self.moved_in(other, movement, other[..] != *instance));
        Some(each.collect::<Option<Vec<_>>>()?.concat()).filter(|pairs| !pairs.is_empty())
    }

    /// Whether an instance of a call on the way no longer exists, though the block in it does.
    fn is_gone(&self, instance: &[Hop], movement: &Move) -> bool {
        let calls = &movement.from.0[..movement.from.0.len() - 1];
        let objects = self.deployment.plan.below(&[instance, calls].concat());
        !calls.is_empty() && objects.iter().all(|object| object.is_deleted())
    }

    /// `is_proven` says that the move matches a pair in another instance of the module.
    fn moved_in(&self, instance: &[Hop], movement: &Move, is_proven: bool) -> Option<Vec<Pair<'d>>> {
        let plan = self.deployment.plan;
        let objects = |end: &InstanceAddress| {
            let address = [instance, &end.0].concat();
            if movement.is_whole() { plan.within(&address) } else { plan.below(&address) }
        };
        let (olds, news) = (objects(&movement.from), objects(&movement.to));
        if olds.is_empty() {
            return Some(Vec::new());
        }
        if !news.iter().all(|new| matches!(new.action, Action::Create | Action::Read { .. })) {
            return None;
        }

        let mut pairs = Vec::new();
        for old in olds {
            let target = [instance, &movement.apply(&old.address.0[instance.len()..])?].concat();
            let target = self.deployment.moved(&target).unwrap_or(target);
            let (own, new) = (self.partners.get(&old.address), plan.object(&target));
            let is_ambiguous = self.ambiguous.contains(&old.address);

            // Only the rest of a module, or its other instances, can vouch for an object that is not matched by itself.
            let is_vouched_for = (is_proven || movement.from.0.last().is_some_and(Hop::is_call)) && !is_ambiguous;
            let may_pair = |new: &'d Object| {
                let pair = Pair { old, new };
                !self.partners.contains_key(&new.address)
                    && (self.pairing.fits(pair) || (is_vouched_for && !identity::differs(pair)))
            };
            match (own, new) {
                _ if !old.is_deleted() || self.deployment.moved(&old.address.0).is_some() => return None,
                (Some(pair), _) if pair.new.address.0 == target => pairs.push(*pair),
                (None, Some(new)) if may_pair(new) => pairs.push(Pair { old, new }),
                // It is deleted at either address.
                (None, None) if !is_ambiguous => {}
                _ => return None,
            }
        }
        Some(pairs)
    }
}
