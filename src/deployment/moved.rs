//! The `moved` blocks that the source has already.

use std::collections::HashMap;
use std::iter::successors;

use super::{Deployment, Home};
use crate::syntax::Block;
use crate::terraform::{AttrPath, Hop, InstanceAddress};

/// It ends a cycle, which Terraform would refuse.
const MAX_CHAIN: usize = 32;

/// Both ends start at the module that the block is in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub from: InstanceAddress,
    pub to: InstanceAddress,
}

impl Move {
    fn read(block: &Block) -> Option<Self> {
        let end = |name| InstanceAddress::of(&AttrPath::of(block.body.value(name)?)?);
        Some(Self { from: end("from")?, to: end("to")? })
    }

    /// With a key at neither end, it moves all instances and keeps their keys.
    pub fn is_whole(&self) -> bool {
        [&self.from, &self.to].iter().all(|end| end.0.last().is_some_and(|hop| hop.key.is_none()))
    }

    /// Where it takes an address. `None` when it leaves it alone.
    pub fn apply(&self, address: &[Hop]) -> Option<Vec<Hop>> {
        let (last, parents) = self.from.0.split_last()?;
        let (hop, rest) = address.strip_prefix(parents)?.split_first()?;
        if hop.address != last.address || !(self.is_whole() || hop.key == last.key) {
            return None;
        }

        let mut moved = self.to.0.clone();
        if self.is_whole() {
            moved.last_mut()?.key.clone_from(&hop.key);
        }
        Some([&moved[..], rest].concat())
    }
}

/// By where each starts.
struct Index(HashMap<Vec<Hop>, Move>);

impl Index {
    fn of(moves: impl Iterator<Item = Move>) -> Self {
        Self(moves.map(|movement| (movement.from.0.clone(), movement)).collect())
    }

    fn apply(&self, address: &[Hop]) -> Option<Vec<Hop>> {
        let mut starts = (1..=address.len()).filter(|_| !self.0.is_empty()).flat_map(|end| {
            let whole = [&address[..end - 1], &[Hop::whole(&address[end - 1].address)]].concat();
            [address[..end].to_vec(), whole]
        });
        starts.find_map(|start| self.0.get(&start)?.apply(address))
    }
}

pub(crate) struct Moves {
    pub all: Vec<Move>,
    forward: Index,
    backward: Index,
}

impl Moves {
    /// Where the block with this target starts.
    pub fn to(&self, target: &InstanceAddress) -> Option<&InstanceAddress> {
        Some(&self.backward.0.get(&target.0)?.to)
    }
}

impl Home<'_> {
    pub fn moves(&self) -> &Moves {
        self.moves.get_or_init(|| {
            let all: Vec<Move> = self.module.blocks("moved").all.iter().filter_map(|it| Move::read(it)).collect();
            let reversed = all.iter().cloned().map(|Move { from, to }| Move { from: to, to: from });
            Moves { forward: Index::of(all.iter().cloned()), backward: Index::of(reversed), all }
        })
    }
}

impl Deployment<'_> {
    /// Where the `moved` blocks of the source take an object. For one that the plan deletes, they came later.
    pub fn moved(&self, address: &[Hop]) -> Option<Vec<Hop>> {
        let first = self.step(address, |moves| &moves.forward);
        successors(first, |address| self.step(address, |moves| &moves.forward)).take(MAX_CHAIN).last()
    }

    /// The address, and then those from which the `moved` blocks of called modules lead to it.
    pub fn former_addresses(&self, address: &[Hop]) -> Vec<Vec<Hop>> {
        let earlier = |address: &Vec<Hop>| {
            self.step(address, |moves| &moves.backward).filter(|it| it[0] == address[0] && it.len() > 1)
        };
        successors(Some(address.to_vec()), earlier).take(MAX_CHAIN).collect()
    }

    fn step(&self, address: &[Hop], direction: fn(&Moves) -> &Index) -> Option<Vec<Hop>> {
        (0..address.len()).find_map(|depth| {
            let (instance, rest) = address.split_at(depth);
            Some([instance, &direction(self.home(instance)?.moves()).apply(rest)?].concat())
        })
    }

    /// Whether a `removed` block says that the object is to go.
    pub fn is_removed(&self, address: &[Hop]) -> bool {
        (0..address.len()).any(|depth| {
            let Some(home) = self.home(&address[..depth]) else { return false };
            let removed = home.module.blocks("removed");
            let mut listed =
                removed.all.iter().filter_map(|it| InstanceAddress::of(&AttrPath::of(it.body.value("from")?)?));
            listed.any(|from| from.0.iter().zip(&address[depth..]).all(|(a, b)| a.address == b.address))
        })
    }
}
