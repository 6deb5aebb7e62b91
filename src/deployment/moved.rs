//! The `moved` blocks that the source has already.

use std::collections::HashMap;

use super::{Deployment, Home};
use crate::syntax::Block;
use crate::terraform::{AttrPath, Hop, InstanceAddress};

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

pub(crate) struct Moves {
    pub all: Vec<Move>,
    by_source: HashMap<Vec<Hop>, usize>,
    by_target: HashMap<InstanceAddress, usize>,
}

impl Moves {
    pub fn to(&self, target: &InstanceAddress) -> Option<&Move> {
        Some(&self.all[*self.by_target.get(target)?])
    }

    fn apply(&self, address: &[Hop]) -> Option<Vec<Hop>> {
        let mut starts = (1..=address.len()).flat_map(|end| {
            let whole = [&address[..end - 1], &[Hop::whole(&address[end - 1].address)]].concat();
            [address[..end].to_vec(), whole]
        });
        starts.find_map(|start| self.all[*self.by_source.get(&start)?].apply(address))
    }
}

impl Home<'_> {
    pub fn moves(&self) -> &Moves {
        self.moves.get_or_init(|| {
            let all: Vec<Move> = self.module.blocks("moved").all.iter().filter_map(|it| Move::read(it)).collect();
            let by_source = all.iter().map(|it| it.from.0.clone()).zip(0..).collect();
            let by_target = all.iter().map(|it| it.to.clone()).zip(0..).collect();
            Moves { all, by_source, by_target }
        })
    }
}

impl Deployment<'_> {
    /// Where a `moved` block in the source takes an object. For one that the plan deletes, the block came later.
    pub fn moved(&self, address: &[Hop]) -> Option<Vec<Hop>> {
        (0..address.len()).find_map(|depth| {
            let (instance, rest) = address.split_at(depth);
            let moves = Some(self.home(instance)?.moves()).filter(|moves| !moves.all.is_empty())?;
            Some([instance, &moves.apply(rest)?].concat())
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
